// A line that gives the size of the board under it.
import type { Line } from '../../board/rows.ts';
import { isComment, isRectangle, type Row, splitRows } from './cells.ts';
import type { Size } from './errors.ts';
import { type Reading, readingsOf } from './labels.ts';
import { symbolsIn } from './symbols.ts';

/** Two numbers or three, as `8x10`, `8 10` or `8,10,4`. */
const SIZE =
  /^[\s,"]*(\d{1,3})([\s,;|"]+|\s*[xX×]\s*)(\d{1,3})(?:(?:[\s,;|"]+|[xX×c])(\d{1,2}))?[\s,;"]*$/;
/** Two lines of labels, and the top, bottom and heading rule of a box. */
const MOST_MARGIN_LINES = 5;

export function isSizeLine({ text }: Line): boolean {
  return text.length < 200 && SIZE.test(text);
}

/** True for a size written as `8x10`, which is never a row. */
export function isSizeWithX(line: Line): boolean {
  return isSizeLine(line) && /^[\s,"]*\d+\s*[xX×]/.test(line.text);
}

export function sizeOf(rows: readonly Row[]): Size {
  return { rows: rows.length, columns: rows.at(-1)?.cells.length ?? 0 };
}

/** The readings of these lines that a size fits. `8x10` gives the rows first, where that fits. */
export function readingsUnder(size: Line, lines: readonly Line[], separator?: string): Reading[] {
  const [, a, , b, symbols = Infinity] = SIZE.exec(size.text) ?? [];
  const hasX = isSizeWithX(size);
  const readings = readingsOf(splitRows(lines, separator));
  // `2x3` also settles that `3 2 2`, under it, is a size.
  const first = lines.find((line) => !isComment(line));
  if (hasX && first && isSizeLine(first) && !isSizeWithX(first)) {
    const rest = lines.filter((line) => line !== first);
    readings.push(...readingsUnder(first, rest, separator).map(withSizeLine));
  }
  const fitting = (height?: string, width?: string): Reading[] =>
    readings.filter(
      ({ rows }) =>
        rows.length > 0 &&
        rows.length === Number(height) &&
        sizeOf(rows).columns === Number(width) &&
        symbolsIn(rows).size <= Number(symbols),
    );
  const rowsFirst = fitting(a, b);
  return hasX && rowsFirst.length > 0 ? rowsFirst : [...new Set([...rowsFirst, ...fitting(b, a)])];
}

export function withSizeLine(reading: Reading): Reading {
  return { ...reading, margins: ['size', ...reading.margins] };
}

interface SizedBoard {
  /** The size line, and the lines under it. */
  readonly lines: readonly Line[];
  readonly rows: readonly Row[];
}

/**
 * Boards that each follow a size line with no empty line, as in contests. Undefined unless all the
 * lines fit that form.
 */
export function sizedBoards(lines: readonly Line[], separator?: string): SizedBoard[] | undefined {
  if (!lines[0] || !isSizeLine(lines[0]) || !lines.slice(2).some(isSizeLine)) return undefined;
  return splitAt(isSizeWithX, lines, separator) ?? splitAt(isSizeLine, lines, separator);
}

function splitAt(
  isSize: (line: Line) => boolean,
  lines: readonly Line[],
  separator?: string,
): SizedBoard[] | undefined {
  const boards: SizedBoard[] = [];
  for (let at = 0, size = lines[0]; size; size = lines[at]) {
    if (!isSize(size)) return undefined;
    const [, a, , b] = SIZE.exec(size.text) ?? [];
    let end = Math.min(at + 1 + Math.max(Number(a), Number(b)) + MOST_MARGIN_LINES, lines.length);
    let reading: Reading | undefined;
    // The longest board that fits, because labels such as `1 2 3` look like the next size.
    for (; end > at + 1; end--) {
      const next = lines[end];
      if (next && !isSize(next)) continue;
      const readings = readingsUnder(size, lines.slice(at + 1, end), separator);
      reading = readings.find(({ rows }) => isRectangle(rows));
      if (reading) break;
    }
    if (!reading) return undefined;
    boards.push({ lines: lines.slice(at, end), rows: reading.rows });
    at = end;
  }
  return boards;
}
