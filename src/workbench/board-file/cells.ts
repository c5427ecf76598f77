import { EMPTY } from '../../board/board.ts';
import type { Line } from '../../board/rows.ts';

/** A line split into cells. An empty cell is `''`. */
export interface Row extends Line {
  readonly cells: readonly string[];
  /** False where the symbols stand side by side, with no separator. */
  readonly spaced: boolean;
}

const QUOTED_CELL = /^"((?:[^"]|"")*)"$/;
const SIDES = /^\s*[|│┃║[](.*)[|│┃║\]]\s*$/;
/** A row as a program's source has it: in quotes or brackets, or with a semicolon after it. */
const WRAPPED =
  /^[\s[]*(?:'([^']+)'|"([^"]+)"|\[([^[\]]+)\]|\(([^()]+)\))[\s\],;]*$|^([^;]{2,});\s*$/;
/** The top or bottom of a box, or the line under a Markdown table's heading. */
const RULE = /^\s*([+┌└├┏┗╔╚╭╰][-+=─-╿]+|[-=_]{3,}|\|( ?:?-{2,}:? ?\|){2,})\s*$/;

export function isComment({ text }: Line): boolean {
  return /^\s*(;|"; )/.test(text);
}

export function isOneSymbol(cell: string): boolean {
  return cell.length <= 2 && [...cell].length <= 1;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** Sets a row's cells. If only one is filled, as `RRG`, it is split into its symbols. */
export function withCells(row: Row, cells: readonly string[]): Row {
  const [only, ...others] = cells.filter((cell) => cell !== '');
  const packed = only !== undefined && others.length === 0 && !isOneSymbol(only);
  return packed ? { ...row, cells: [...only], spaced: false } : { ...row, cells };
}

/** Splits a board's lines into cells, and drops its comments. `declared` is from a `sep=` line. */
export function splitRows(block: readonly Line[], declared?: string): Row[] {
  const semicolons = semicolonRows(block, declared === ';');
  const lines = semicolons ?? withoutBox(unwrapped(block.filter((line) => !isComment(line))));
  const separator = semicolons ? ';' : findSeparator(lines, declared);
  if (separator === undefined) return lines.map((line) => toRow(line, wordsOf(line.text)));

  const rows = lines.map((line) => toRow(line, cellsOf(line.text, separator)));
  const width = (row: Row): number => row.cells.length;
  const filled = (row: Row): number => filledCells(row).length;
  // Stray separators, as from indenting with tabs, are not empty squares.
  if (!allEqual(rows.map(width)) && allEqual(rows.map(filled)))
    return rows.map((row) => withCells(row, filledCells(row)));
  return withoutEmptyColumns(rows);
}

export function allEqual<T>(values: readonly T[]): boolean {
  return values.every((value) => value === values[0]);
}

/** CodinGame writes an empty square as `-1`. Alone on a line, that is two symbols. */
function toRow({ text, line }: Line, written: readonly string[]): Row {
  const isPacked = written.filter((cell) => cell !== '').length === 1;
  const cells = written.map((cell) => (cell === '-1' && !isPacked ? EMPTY : cell));
  return withCells({ text, line, cells, spaced: cells.length > 1 }, cells);
}

function wordsOf(text: string): string[] {
  return text
    .split(/[\s,]+/)
    .filter((word) => word !== '')
    .map((word) => (word === '""' ? word : unquoted(word)));
}

function cellsOf(text: string, separator: string): string[] {
  return text.split(separator).map((cell) => unquoted(cell.trim()).trim());
}

function unquoted(cell: string): string {
  return QUOTED_CELL.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
}

/** True if the separator parts this line into single symbols, or numbers that may be labels. */
function isPartedBy(text: string, separator: string): boolean {
  return (
    text.includes(separator) &&
    cellsOf(text, separator).every((cell) => isOneSymbol(cell) || /^(\d\d|-1)$/.test(cell))
  );
}

function findSeparator(lines: readonly Line[], declared?: string): string | undefined {
  const partsAll = (separator: string): boolean =>
    lines.every(({ text }) => isPartedBy(text, separator));
  if (declared?.trim() && lines.some(({ text }) => text.includes(declared))) return declared;
  // `|` and `:` can also be symbols, so they count as separators only between every two squares of
  // the bottom row.
  const partsEvenly = (mark: string): boolean =>
    partsAll(mark) &&
    allEqual(lines.map(({ text }) => text.split(mark).length)) &&
    /^x{2,}$/.test(
      cellsOf(lines.at(-1)?.text ?? '', mark)
        .map((cell) => (cell ? 'x' : ' '))
        .join('')
        .trimEnd(),
    );
  return [',', '\t'].find(partsAll) ?? ['|', ':'].find(partsEvenly);
}

/**
 * The rows, if semicolons separate their cells. A row with an empty first cell looks like a
 * comment.
 */
function semicolonRows(block: readonly Line[], declared: boolean): Line[] | undefined {
  const plain = block.filter((line) => !isComment(line));
  if (!plain.every(({ text }) => (declared ? text.includes(';') : isPartedBy(text, ';'))))
    return undefined;
  const model = plain.at(-1)?.text ?? '';
  return block.filter((line) => {
    if (!isComment(line)) return true;
    if (!isPartedBy(line.text, ';')) return false;
    if (/; \S/.test(line.text) && !model.includes('; ')) return false;
    const cells = cellsOf(line.text, ';');
    const squares = cells.filter((cell) => cell !== '').length;
    return squares > 1 || (squares === 1 && cells.length === model.split(';').length);
  });
}

function unwrapped(lines: readonly Line[]): readonly Line[] {
  const inside = lines.map(({ text, line }) => ({
    text: WRAPPED.exec(text)?.slice(1).join('') ?? '',
    line,
  }));
  return lines.length > 1 && inside.every(({ text }) => text !== '') ? inside : lines;
}

/** Takes off a box that is drawn around every row. */
function withoutBox(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => SIDES.test(text))) return lines;
  const rows = lines.filter(({ text }) => !RULE.test(text));
  const inside = rows.map(({ text, line }) => ({ text: SIDES.exec(text)?.[1] ?? '', line }));
  // With no top or bottom, bars around a short row may be its symbols.
  const shortest = rows.length < lines.length ? 1 : 4;
  const fits = ({ text }: Line): boolean =>
    text.length >= shortest && (!/[|[\]]/.test(text) || isPartedBy(text, '|'));
  return inside.length > 1 && inside.every(fits) ? inside : lines;
}

/** Drops a spreadsheet's empty columns. A board in mid-game keeps those on its right. */
function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  const last = [...used].reduce((a, b) => Math.max(a, b), 0);
  const first = [...used].reduce((a, b) => Math.min(a, b), last);
  const hasGaps = rows.some(({ cells }) => cells.some((cell, at) => !cell && used.has(at)));
  const keep = (_: string, at: number): boolean => used.has(at) || (hasGaps && at > first);
  return rows.map((row) => ({ ...row, cells: row.cells.filter(keep) }));
}
