import { formatSquare, rowLetter } from '../../base/square.ts';
import { type Board, gridOf } from '../../board/board.ts';
import { COLOURS, type Colour, type Span, type StyledLine } from '../../screen/text.ts';
import { widthOf } from '../../screen/width.ts';

export function colourOf(symbol: number): Colour {
  return COLOURS[symbol] ?? 'white';
}

/** The board in its frame. Columns past 9 have their tens on a line above. */
export function boardView(board: Board): StyledLine[] {
  const columns = Array.from({ length: board.width }, (_, column) => column);
  const units = `      ${columns.map((column) => column % 10).join(' ')}`;
  const tens = `      ${columns.map((column) => Math.floor(column / 10) || ' ').join(' ')}`;
  const numbers = board.width > 10 ? [tens, units] : [units];
  const edge = `     ${'-'.repeat(2 * board.width + 1)}`;

  const rows = gridOf(board).map((symbols, row): StyledLine => {
    const letter = rowLetter(row).toUpperCase();
    const squares = symbols.map((symbol, column): Span => {
      if (symbol === undefined) return { text: '  ' };
      const mark = board.symbols[symbol] ?? '?';
      const text = widthOf(mark) > 1 ? mark : `${mark} `;
      return { text, colour: colourOf(symbol), bold: true, target: formatSquare({ row, column }) };
    });
    return [`  ${letter} | `, ...squares, `| ${letter}`];
  });
  return [...numbers, edge, ...rows, edge, ...numbers];
}
