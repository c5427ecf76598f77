import { formatSquare, rowLetter, type Square } from '../../../base/square.ts';
import { type Board, gridOf } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';
import { sideBySide } from '../../../screen/layout.ts';
import { COLUMNS, lineWidth, type Span, type StyledLine } from '../../../screen/text.ts';
import { widthOf } from '../../../screen/width.ts';
import type { Marks } from '../../reviewer.ts';
import type { State } from '../rules.ts';
import { colourOf, countsView } from '../view.ts';
import type { MoveVerdict } from './judge.ts';
import { labelOf, markedSquares } from './marks.ts';

/** The letters and frame on both sides of a row. */
const MARGINS = 9;

/**
 * The board with each square of a marked group in brackets, and a key to them. A board too wide
 * for brackets has only the closing one. Numbers are on top alone, so that 15 rows fit a window.
 */
export function markedBoard(
  state: State,
  { played, better, verdict, turnedDown, strays = [] }: Marks<Square, MoveVerdict>,
): StyledLine[] {
  const { board } = state;
  const size = Math.max(...board.symbols.map(widthOf));
  const roomy = board.width * (size + 2) + MARGINS <= COLUMNS;
  const bracket = (text: string, [open, close]: string): string =>
    `${roomy ? open : ''}${text}${close}`;
  const moves = [
    { move: played, brackets: '()', word: turnedDown ? 'tried' : 'played' },
    { move: better, brackets: '[]', word: verdict ? 'better' : played ? 'hint' : 'next' },
  ].flatMap(({ move, brackets, word }) =>
    move
      ? { brackets, label: `${word}: ${formatSquare(move)}`, squares: groupAt(board, move) }
      : [],
  );
  const why = verdict?.why;
  const reasons = [
    { brackets: '!!', label: 'keep in mind', squares: strays },
    ...(why ? [{ brackets: '!!', label: labelOf(why, state), squares: markedSquares(why) }] : []),
    { brackets: '<>', label: 'its partners', squares: why?.stray?.partners ?? [] },
  ].filter(({ squares }) => squares.length > 0);
  const groups = [...moves, ...reasons];

  const rows = gridOf(board).map((symbols, row): StyledLine => {
    const squares = symbols.map((symbol, column): Span => {
      const marks = groups.filter(({ squares }) =>
        squares.some((square) => square.row === row && square.column === column),
      );
      // A square of both a move and a reason has one bracket of each.
      const brackets = `${marks[0]?.brackets[0] ?? ' '}${marks.at(-1)?.brackets[1] ?? ' '}`;
      const face = board.symbols[symbol ?? -1] ?? ' ';
      const text = bracket(face + ' '.repeat(size - widthOf(face)), brackets);
      return symbol === undefined
        ? { text }
        : { text, colour: colourOf(symbol), bold: marks.length > 0 };
    });
    const letter = rowLetter(row).toUpperCase();
    return [`  ${letter} |`, ...squares, `| ${letter}`];
  });
  const picture = [numbersOf(board, size + (roomy ? 2 : 1)), ...rows];
  const key = groups.map(({ brackets, label }) => `${bracket(' ', brackets)} ${label}`);
  const beside = sideBySide([picture, ['', ...key]], 3);
  const marked = beside.every((line) => lineWidth(line) <= COLUMNS)
    ? beside
    : [...picture, `     ${key.join('   ')}`];
  return [...marked, ...countsView(state)];
}

function numbersOf({ width }: Board, pitch: number): string {
  const numbers = Array.from({ length: width }, (_, column) =>
    pitch > 2 ? `${column}`.padStart(2).padEnd(pitch) : `${column % 10} `,
  );
  return `     ${numbers.join('')}`;
}
