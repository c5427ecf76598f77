// Sets of a picture's cells as 121-bit integers, for the dealer and the searches.
import { CLEAR, type Picture, SIZE } from './picture.ts';

/** A bit for each cell. The top left is the highest. */
export type Cells = bigint;

export const ALL_CELLS: Cells = (1n << BigInt(SIZE * SIZE)) - 1n;
const ROW = BigInt(SIZE);
const RIGHT_EDGE: Cells = ALL_CELLS / ((1n << ROW) - 1n);

export function cellsWhere(picture: Picture, wanted: (cell: string, at: number) => boolean): Cells {
  const cells = picture.join('');
  let bits = '0b';
  for (let at = 0; at < cells.length; at++) bits += wanted(cells.charAt(at), at) ? '1' : '0';
  return BigInt(bits);
}

export function inkedCells(picture: Picture): Cells {
  return cellsWhere(picture, (cell) => cell !== CLEAR);
}

/** How many cells there are, counting no further than `limit`. */
export function countOf(cells: Cells, limit = SIZE * SIZE): number {
  let count = 0;
  for (let rest = cells; rest !== 0n && count < limit; rest &= rest - 1n) count++;
  return count;
}

/** The cells of a set that share a side with no other. */
export function loneCells(cells: Cells): Cells {
  const sideways = ((cells & ~RIGHT_EDGE) >> 1n) | ((cells << 1n) & ~RIGHT_EDGE);
  return cells & ~(sideways | (cells >> ROW) | (cells << ROW));
}
