// A first line that gives the number of boards.
import type { Line } from '../../board/rows.ts';
import { isRectangle, type Row } from './cells.ts';
import type { Size } from './errors.ts';
import { readingsOf } from './labels.ts';
import { isSizeLine, isSizeWithX, sizeOf } from './sizes.ts';
import { ofAnotherKind } from './symbols.ts';

const COUNT = /^[\s"]*([1-9]\d{0,6})[\s",;]*$/;

export function countIn({ text }: Line): string | undefined {
  return COUNT.exec(text)?.[1];
}

/**
 * The size of the board that a number would be part of, as a row or as labels. Undefined if the
 * number can only be a count. `isJoined` is false if an empty line comes before the rows `below`.
 */
export function boardWith(
  number: Line,
  below: readonly Row[],
  isJoined: boolean,
): Size | undefined {
  const [top] = below;
  if (!top || top.isJson || isSizeWithX(top)) return undefined;
  const row = { ...number, cells: [...(countIn(number) ?? '')], spaced: false };
  const all = [row, ...below];
  const readings = readingsOf(all).filter(({ rows }) => isRectangle(rows));
  const labelled = isJoined && readings.find(({ margins }) => margins.includes('above'));
  if (labelled) return sizeOf(labelled.rows);
  // A size line's digits are not squares.
  const squares = isSizeLine(top) ? below.slice(-2) : below;
  if (ofAnotherKind(row.cells, squares).length > 0) return undefined;
  // Among digits, `2,,` is a row with two empty squares.
  if (isJoined && top.spaced && /[,;\t]/.test(number.text)) return sizeOf(all);
  if (!readings[0] || below.some(({ spaced }) => spaced)) return undefined;
  return sizeOf(isJoined ? readings[0].rows : [row]);
}
