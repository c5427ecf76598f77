import { listOf } from '../../base/list.ts';
import { formatSquare, rowLetter } from '../../base/square.ts';
import { type Board, countsOf, symbolAt } from '../../board/board.ts';
import { COLOURS, type Colour, type Span, type StyledLine } from '../../screen/text.ts';
import { widthOf } from '../../screen/width.ts';
import type { State } from './rules.ts';

export function colourOf(symbol: number): Colour {
  return COLOURS[symbol] ?? 'white';
}

/** The board in its frame. Columns past 9 have their tens on a line above. */
export function boardView(board: Board): StyledLine[] {
  let [tens, units] = ['     ', '     '];
  for (let column = 0; column < board.width; column++) {
    tens += ` ${Math.floor(column / 10) || ' '}`;
    units += ` ${column % 10}`;
  }
  const numbers = board.width > 10 ? [tens, units] : [units];
  const edge = `     ${'-'.repeat(2 * board.width + 1)}`;

  const texts = board.symbols.map((mark) => (widthOf(mark) > 1 ? mark : `${mark} `));
  const rows = listOf(board.height, (row): StyledLine => {
    const letter = rowLetter(row).toUpperCase();
    const line: (string | Span)[] = [`  ${letter} | `];
    for (let column = 0; column < board.width; column++) {
      const square = { row, column };
      const symbol = symbolAt(board, square);
      if (symbol === undefined) line.push('  ');
      else
        line.push({
          text: texts[symbol] ?? '? ',
          colour: colourOf(symbol),
          bold: true,
          target: formatSquare(square),
        });
    }
    line.push(`| ${letter}`);
    return line;
  });
  return [...numbers, edge, ...rows, edge, ...numbers];
}

/** Each symbol on the board, and its count. Only a game that is won by clearing shows these. */
export function symbolCounts({ board, level }: State): { symbol: Span; count: number }[] {
  if (!level || board.columns.length === 0) return [];
  return countsOf(board)
    .map((count, at) => ({
      symbol: { text: board.symbols[at] ?? '?', colour: colourOf(at), bold: true },
      count,
    }))
    .filter(({ count }) => count > 0);
}

/** The counts as a line to go under the board, or no line. */
export function countsView(state: State): StyledLine[] {
  const counts = symbolCounts(state).flatMap(({ symbol, count }, at) => [
    `${at > 0 ? ',' : ''} ${count} of `,
    symbol,
  ]);
  return counts.length > 0 ? [['  Left:', ...counts]] : [];
}
