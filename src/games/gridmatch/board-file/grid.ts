import { err, ok } from '../../../base/result.ts';
import { EMPTY } from '../board.ts';
import { allEqual, isComment, isOneSymbol, type Row, splitRows } from './cells.ts';
import type { BoardResult, Line, Size } from './error.ts';
import { withoutLabels } from './labels.ts';
import { compare, isSpacedDifferently, isUnlike } from './likeness.ts';

type Rows = readonly Row[];

/** Two numbers or three, as `8x10`, `8 10` or `8,10,4`. */
const SIZE =
  /^[\s,"]*(\d{1,3})([\s,;|"]+|\s*[xX×]\s*)(\d{1,3})(?:(?:[\s,;|"]+|[xX×c])(\d{1,2}))?[\s,;"]*$/;

export function isSizeLine({ text }: Line): boolean {
  return text.length < 200 && SIZE.test(text);
}

/** The rows of a board that is written as a grid, less its size line, labels and comments. */
export function readGrid(block: readonly Line[], separator?: string): BoardResult<Rows> {
  const first = block.find((line) => !isComment(line));
  const sized = first && isSizeLine(first) ? readSized(first, block, separator) : undefined;
  const rows = sized ?? readUnsized(splitRows(block, separator));
  if (!rows.ok) return rows;
  for (const { cells, line } of rows.value) {
    const word = cells.find((cell) => !isOneSymbol(cell));
    if (word) return err({ kind: 'notOneSymbol', text: word }, line);
  }
  const doubtful = block.find((line) => isComment(line) && couldBeRow(line, rows.value));
  return doubtful ? err({ kind: 'rowOrComment' }, doubtful.line) : rows;
}

export function squaresOf({ cells, line }: Row): Line {
  return { text: cells.map((cell) => cell || EMPTY).join(''), line };
}

/** The rows under a size line. Undefined if that line is better read as a row. */
export function readSized(
  first: Line,
  block: readonly Line[],
  separator?: string,
): BoardResult<Rows> | undefined {
  const [, a, between = '', b, colours] = SIZE.exec(first.text) ?? [];
  const all = splitRows(
    block.filter((line) => line !== first),
    separator,
  );
  const fits = (rows: Rows): boolean => {
    const size = sizeOf(rows);
    return (
      [`${size.rows} ${size.columns}`, `${size.columns} ${size.rows}`].includes(
        `${Number(a)} ${Number(b)}`,
      ) && symbolsIn(rows) <= Number(colours ?? Infinity)
    );
  };
  // A size that fits the rows as they stand settles any doubt about them.
  const under = fits(all) ? ok(all) : readUnsized(all);
  const [row] = splitRows([first], separator);
  if (!row || all.length === 0) return undefined;
  const counts = ['01', '012', '12', '123'].includes(row.cells.join(''));
  const rows = under.ok ? under.value : all;
  const { symbols, unseen, foreign } = compare(row.cells, rows);
  const isRowShaped = row.cells.every(isOneSymbol) && row.cells.length === sizeOf(all).columns;
  const hasTimes = /[xX×]/.test(between) && unseen.includes(between.trim());
  const couldBeRow = isRowShaped && !hasTimes;

  if (couldBeRow && all.length === 1 && unseen.length < symbols) return undefined;
  if (!under.ok) return couldBeRow || counts ? undefined : under;
  if (!fits(rows)) {
    // Boards may follow one another with a size line, but no empty line, between them.
    const next = [a, b].map(Number).find((height) => all[height]?.text === first.text);
    if (next && colours && fits(all.slice(0, next)))
      return err({ kind: 'ambiguous', other: 'size', ...sizeOf([row, ...all]) }, all[next]?.line);
    if (couldBeRow || counts || !allEqual(rows.map(({ cells }) => cells.length))) return undefined;
    return err({ kind: 'wrongSize', text: first.text.trim(), ...sizeOf(rows) }, first.line);
  }
  const isExact = unseen.length === symbols && Number(colours) === symbolsIn(rows);
  if (!couldBeRow || isExact || foreign.length > 0 || isSpacedDifferently(row, rows)) return under;
  return err({ kind: 'ambiguous', other: 'size', ...sizeOf([row, ...all]) }, first.line);
}

function readUnsized(all: Rows): BoardResult<Rows> {
  const unlabelled = withoutLabels(all);
  if (!unlabelled.ok) return unlabelled;
  const rows = unlabelled.value;
  const [top, ...others] = rows;
  if (!top || rows.some(({ cells }) => !cells.every(isOneSymbol))) return unlabelled;
  for (const row of [top, ...others.slice(-1)]) {
    const rest = rows.filter((other) => other !== row);
    if (isUnlike(row, rest)) return err({ kind: 'unlikeTheRest', text: row.text.trim() }, row.line);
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
