// A board that is written as a grid, with or without a line that gives its size.
import { err, ok } from '../../base/result.ts';
import type { Line } from '../../board/rows.ts';
import { allEqual, isComment, isOneSymbol, type Row, splitRows } from './cells.ts';
import type { BoardResult, Size } from './errors.ts';
import { compare, isSpacedDifferently, isText, withoutLabels } from './margins.ts';

type Rows = readonly Row[];

/** Two numbers or three, as `8x10`, `8 10` or `8,10,4`. */
const SIZE =
  /^[\s,"]*(\d{1,3})([\s,;|"]+|\s*[xX×]\s*)(\d{1,3})(?:(?:[\s,;|"]+|[xX×c])(\d{1,2}))?[\s,;"]*$/;

export function isSizeLine({ text }: Line): boolean {
  return text.length < 200 && SIZE.test(text);
}

/** A board's rows, less its size line, labels and comments. `isFirst` is for a file's first board. */
export function readGrid(
  block: readonly Line[],
  separator: string | undefined,
  isFirst: boolean,
): BoardResult<Rows> {
  const first = block.find((line) => !isComment(line));
  const sized = first && isSizeLine(first) ? readSized(first, block, separator) : undefined;
  const rows = sized ?? readUnsized(splitRows(block, separator), isFirst);
  if (!rows.ok) return rows;
  for (const { cells, line } of rows.value) {
    const word = cells.find((cell) => !isOneSymbol(cell));
    if (word) return err({ kind: 'notOneSymbol', text: word }, line);
  }
  const doubtful = block.find((line) => isComment(line) && couldBeRow(line, rows.value));
  return doubtful ? err({ kind: 'rowOrComment' }, doubtful.line) : rows;
}

/**
 * Splits boards that each follow a size line with no empty line, as in contests. Undefined unless
 * all the lines fit that form.
 */
export function splitAtSizes(lines: readonly Line[], separator?: string): Line[][] | undefined {
  const boards: Line[][] = [];
  for (let at = 0, size = lines[0]; size; size = lines[at]) {
    const [, a, , b] = isSizeLine(size) ? (SIZE.exec(size.text) ?? []) : [];
    const board = [a, b]
      .map((height) => lines.slice(at, at + 1 + Number(height)))
      .find(([top, ...rows]) => top && fits(top, splitRows(rows, separator)));
    if (!board) return undefined;
    boards.push(board);
    at += board.length;
  }
  // Rows of two or three digits can look like sizes. In that case require one full size, repeated.
  const shapes = lines.map(({ text }) => text.trim().replace(/\d/g, '0'));
  const sizes = boards.map(([size]) => size?.text ?? '');
  const isPlain = !allEqual(shapes) || (allEqual(sizes) && SIZE.exec(sizes[0] ?? '')?.[4]);
  return boards.length > 1 && isPlain ? boards : undefined;
}

/** The rows under a size line. Undefined if that line is better read as a row. */
export function readSized(
  size: Line,
  block: readonly Line[],
  separator?: string,
): BoardResult<Rows> | undefined {
  const [, , between = '', , colours] = SIZE.exec(size.text) ?? [];
  const all = splitRows(
    block.filter((line) => line !== size),
    separator,
  );
  const [row] = splitRows([size], separator);
  if (!row || all.length === 0) return undefined;
  // A size that fits the rows as they stand settles any doubt about them.
  const under = fits(size, all) ? ok(all) : readUnsized(all, false);
  const rows = under.ok ? under.value : all;
  const { symbols, unseen, foreign } = compare(row.cells, rows);
  const hasTimes = /[xX×]/.test(between) && unseen.includes(between.trim());
  const isRowShaped =
    !hasTimes && row.cells.every(isOneSymbol) && row.cells.length === sizeOf(all).columns;

  if (isRowShaped && all.length === 1 && unseen.length < symbols) return undefined;
  if (!under.ok || !fits(size, rows)) {
    if (isRowShaped || ['01', '012', '12', '123'].includes(row.cells.join(''))) return undefined;
    if (!under.ok) return under;
    if (!allEqual(rows.map(({ cells }) => cells.length))) return undefined;
    return err({ kind: 'wrongSize', text: size.text.trim(), ...sizeOf(rows) }, size.line);
  }
  const isExact = unseen.length === symbols && Number(colours) === symbolsIn(rows);
  if (!isRowShaped || isExact || foreign.length > 0 || isSpacedDifferently(row, rows)) return under;
  return err({ kind: 'ambiguous', other: 'size', ...sizeOf([row, ...all]) }, size.line);
}

/** A size may give the rows or the columns first. */
function fits(size: Line, rows: Rows): boolean {
  const [, a, , b, colours = Infinity] = SIZE.exec(size.text) ?? [];
  const sorted = (numbers: number[]): string => numbers.sort().join();
  const isSameSize = sorted([Number(a), Number(b)]) === sorted([rows.length, sizeOf(rows).columns]);
  return isSameSize && symbolsIn(rows) <= Number(colours);
}

function readUnsized(all: Rows, isFirst: boolean): BoardResult<Rows> {
  const unlabelled = withoutLabels(all, isFirst);
  if (!unlabelled.ok) return unlabelled;
  const rows = unlabelled.value;
  const [top, ...others] = rows;
  if (!top || rows.some(({ cells }) => !cells.every(isOneSymbol))) return unlabelled;
  for (const row of [top, ...others.slice(-1)]) {
    const rest = rows.filter((other) => other !== row);
    if (isText(row, rest, isFirst))
      return err({ kind: 'unlikeTheRest', text: row.text.trim() }, row.line);
  }
  const widths = others.map(({ cells }) => cells.length);
  const [squares, expected = 0] = [top.cells.length, widths[0]];
  if (widths.length > 1 && allEqual(widths) && squares !== expected)
    return err({ kind: 'ragged', squares, expected, neighbour: 'below' }, top.line);
  return unlabelled;
}

function couldBeRow({ text, line }: Line, rows: Rows): boolean {
  if (rows.some((row) => row.line === line)) return false;
  const squares = [...text.replace(/[\s,]/g, '')];
  return squares.length === sizeOf(rows).columns && rows.some(({ cells }) => cells.includes(';'));
}

function sizeOf(rows: Rows): Size {
  return { rows: rows.length, columns: rows.at(-1)?.cells.length ?? 0 };
}

function symbolsIn(rows: Rows): number {
  const cells = rows.flatMap((row) => row.cells);
  return compare(cells, []).symbols;
}
