import { formatSquare, rowLetter, type Square } from '../../../base/square.ts';
import { type Board, gridOf } from '../../../board/board.ts';
import { sideBySide } from '../../../screen/layout.ts';
import { COLUMNS, lineWidth, type Span, type StyledLine } from '../../../screen/text.ts';
import { widthOf } from '../../../screen/width.ts';
import type { Marks } from '../../reviewer.ts';
import type { State } from '../rules.ts';
import { colourOf, countsView } from '../view.ts';
import type { MoveVerdict } from './judge.ts';
import {
  isDrawn,
  type Marked,
  type MarkKind,
  markAfter,
  markBefore,
  partnerLabel,
  reasonLabel,
} from './marks.ts';

/** The letters and frame on both sides of a row. */
const MARGINS = 9;
/** A taller board leaves no rows in a window for the titles and key of two boards. */
const MAX_ROWS_OF_TWO = 10;
const BRACKETS = { played: '()', better: '[]', reason: '!!', partner: '<>' } as const;

/**
 * The board with each marked square in brackets, and a key to them. Where a reason has a stray,
 * the board after the move stands beside it, if both fit.
 */
export function markedBoard(state: State, marks: Marks<Square, MoveVerdict>): StyledLine[] {
  const before = markBefore(state, marks);
  const after = markAfter(state, marks);
  const picture = pictureOf(before);
  const fitsAcross = (lines: StyledLine[]) => lines.every((line) => lineWidth(line) <= COLUMNS);
  const withKeyUnder = (lines: StyledLine[], key: string[]) => [...lines, `  ${key.join('   ')}`];

  if (after && marks.played && state.board.height <= MAX_ROWS_OF_TWO) {
    const move = formatSquare(marks.played);
    const both = sideBySide([
      [`      Before ${move}`, ...picture],
      [`      After ${move}`, ...pictureOf(after)],
    ]);
    if (fitsAcross(both))
      return [...withKeyUnder(both, keyOf(marks, before, after)), ...countsView(state)];
  }
  const key = keyOf(marks, before);
  const beside = sideBySide([picture, ['', ...key]], 3);
  return [...(fitsAcross(beside) ? beside : withKeyUnder(picture, key)), ...countsView(state)];
}

/** Numbers are on top alone, so that 15 rows fit a window. */
function pictureOf({ position: { board }, kinds }: Marked): StyledLine[] {
  const size = symbolWidth(board);
  const rows = gridOf(board).map((symbols, row): StyledLine => {
    const squares = symbols.map((symbol, column): Span => {
      const kind = kinds.get(formatSquare({ row, column }));
      const face = board.symbols[symbol ?? -1] ?? ' ';
      const text = bracket(board, face + ' '.repeat(size - widthOf(face)), kind);
      return symbol === undefined
        ? { text }
        : { text, colour: colourOf(symbol), bold: kind !== undefined };
    });
    const letter = rowLetter(row).toUpperCase();
    return [`  ${letter} |`, ...squares, `| ${letter}`];
  });
  return [numbersOf(board, size + (isRoomy(board) ? 2 : 1)), ...rows];
}

/** Lists only the marks that are drawn. */
function keyOf(marks: Marks<Square>, before: Marked, ...others: Marked[]): string[] {
  const { played, better, verdict, turnedDown } = marks;
  const labels: [MarkKind, string | undefined][] = [
    ['played', played && `${turnedDown ? 'tried' : 'played'}: ${formatSquare(played)}`],
    [
      'better',
      better && `${verdict ? 'better' : played ? 'hint' : 'next'}: ${formatSquare(better)}`,
    ],
    ['reason', reasonLabel(before.position, marks)],
    ['partner', partnerLabel(before, marks)],
  ];
  return labels
    .filter(([kind]) => isDrawn(kind, [before, ...others]))
    .map(([kind, label]) => `${bracket(before.position.board, ' ', kind)} ${label}`);
}

/** A board too wide for both brackets has only the closing one. */
function bracket(board: Board, text: string, kind: MarkKind | undefined): string {
  const [open, close] = kind ? BRACKETS[kind] : '  ';
  return `${isRoomy(board) ? open : ''}${text}${close}`;
}

function isRoomy(board: Board): boolean {
  return board.width * (symbolWidth(board) + 2) + MARGINS <= COLUMNS;
}

function symbolWidth({ symbols }: Board): number {
  return Math.max(...symbols.map(widthOf));
}

function numbersOf({ width }: Board, pitch: number): string {
  const numbers = Array.from({ length: width }, (_, column) =>
    pitch > 2 ? `${column}`.padStart(2).padEnd(pitch) : `${column % 10} `,
  );
  return `     ${numbers.join('')}`;
}
