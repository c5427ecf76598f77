import { EMPTY } from '../../board/board.ts';
import type { Line } from '../../board/rows.ts';
import { jsonRows } from './json.ts';
import { counts } from './label-runs.ts';

/** A line split into cells. An empty cell is `''`. */
export interface Row extends Line {
  readonly cells: readonly string[];
  /** False where the symbols stand side by side, with no separator. */
  readonly spaced: boolean;
  /** True in a board that is one line of JSON, which holds only squares. */
  readonly isJson?: boolean;
}

const QUOTED_CELL = /^"((?:[^"]|"")*)"$/;
const SIDES = /^\s*[|│┃║[](.*)[|│┃║\]]\s*$/;
/** A row as a program's source has it: in quotes or brackets, or with a semicolon after it. */
const WRAPPED =
  /^[\s[]*(?:'([^']+)'|"([^"]+)"|\[([^[\]]+)\]|\(([^()]+)\))[\s\],;]*$|^([^;]{2,});\s*$/;
/** The top or bottom of a box, or the line under a Markdown table's heading. */
const RULE = /^\s*([+┌└├┏┗╔╚╭╰][-+=─-╿]+|[-=_]{3,}|\|( ?:?-{2,}:? ?\|){2,})\s*$/;
const MARKDOWN_RULE = /^\s*\|?( *:?-+:? *\|)+( *:?-+:? *)?\s*$/;

export function isComment({ text }: Line): boolean {
  return /^\s*(;|"; )/.test(text);
}

export function isOneSymbol(cell: string): boolean {
  return cell.length <= 1 || (cell.length === 2 && [...cell].length === 1);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

export function isRectangle(rows: readonly Row[]): boolean {
  return (
    allEqual(rows.map(({ cells }) => cells.length)) &&
    rows.every(({ cells }) => cells.every(isOneSymbol))
  );
}

export function squaresOf({ cells, line }: Row): Line {
  return { text: cells.reduce((text, cell) => text + (cell || EMPTY), ''), line };
}

/** Sets a row's cells. If only one is filled, as `RRG`, it is split into its symbols. */
export function withCells(row: Row, cells: readonly string[]): Row {
  const filled = cells.filter((cell) => cell !== '');
  const { text, line, spaced } = row;
  if (filled.length !== 1 || isOneSymbol(filled[0] as string)) return { text, line, cells, spaced };
  return { text, line, cells: [...(filled[0] as string)], spaced: false };
}

/** Splits a board's lines into cells, and drops its comments. `declared` is from a `sep=` line. */
export function splitRows(block: readonly Line[], declared?: string): Row[] {
  const content = block.filter((line) => !isComment(line));
  const json = content.length === 1 ? rowsOfJson(content[0] as Line) : undefined;
  if (json) return json;
  const semicolons = semicolonRows(block, declared === ';');
  const bare = semicolons ?? unwrapped(content);
  const lines = semicolons ?? withoutBox(bare);
  const separator = semicolons ? ';' : findSeparator(lines, declared);
  if (separator === undefined) return lines.map((line) => toRow(line, wordsOf(line.text)));

  const rows = lines.map((line) => toRow(line, cellsOf(line.text, separator)));
  const width = (row: Row): number => row.cells.length;
  const filled = (row: Row): number => filledCells(row).length;
  // Stray separators, as from indenting with tabs, are not empty squares.
  if (!allEqual(rows.map(width)) && allEqual(rows.map(filled)))
    return rows.map((row) => withCells(row, filledCells(row)));
  return lines === bare ? withoutEmptyColumns(rows) : rows;
}

export function allEqual<T>(values: readonly T[]): boolean {
  return values.every((value) => value === values[0]);
}

/** CodinGame writes an empty square as `-1`. Alone on a line, that is two symbols. */
function toRow({ text, line }: Line, written: readonly string[]): Row {
  const hasEmpty = written.includes('-1') && written.filter((cell) => cell !== '').length > 1;
  const cells = hasEmpty ? written.map((cell) => (cell === '-1' ? EMPTY : cell)) : written;
  return withCells({ text, line, cells, spaced: cells.length > 1 }, cells);
}

function rowsOfJson(line: Line): Row[] | undefined {
  return jsonRows(line.text)?.map((row) => {
    const cells = typeof row === 'string' ? toRow(line, wordsOf(row)).cells : row;
    const squares = cells.map((cell) => (cell === '-1' ? EMPTY : cell));
    return { ...line, cells: squares, spaced: true, isJson: true };
  });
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
export function isPartedBy(text: string, separator: string): boolean {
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
    couldBeBottom(cellsOf(lines.at(-1)?.text ?? '', mark));
  return [',', '\t'].find(partsAll) ?? ['|', ':'].find(partsEvenly);
}

/** True for squares with no gap between them, or for column labels after an empty corner. */
function couldBeBottom(cells: readonly string[]): boolean {
  const shape = cells.map((cell) => (cell ? 'x' : ' ')).join('');
  return /^(xx+ *|x {2,})$/.test(shape) || counts(cells.filter((cell) => cell !== ''));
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
  const isList = lines[0]?.text.trim() === '[' && /^\s*\][\s,;]*$/.test(lines.at(-1)?.text ?? '');
  const inside = (isList ? lines.slice(1, -1) : lines).map(({ text, line }) => ({
    text: WRAPPED.exec(text)?.slice(1).join('') ?? '',
    line,
  }));
  return inside.length > 1 && inside.every(({ text }) => text !== '') ? inside : lines;
}

/** Takes off the rule under a Markdown table's heading, and the heading too if it is empty. */
function withoutMarkdownRule(lines: readonly Line[]): readonly Line[] {
  const [heading, rule, ...rows] = lines;
  if (!heading || !rule || rows.length === 0 || !MARKDOWN_RULE.test(rule.text)) return lines;
  if (![heading, ...rows].every(({ text }) => text.includes('|'))) return lines;
  // `| - | - |` is a row if it is spaced as the rows are, and they have our own symbols.
  const isRow =
    !/--|:/.test(rule.text) &&
    rows.some(({ text }) => /\| | \|/.test(text) === /\| | \|/.test(rule.text)) &&
    [heading, ...rows].some(({ text }) => /[-@#+%=&](?!1)|^[\s|.]*o[\s|.o]*$/.test(text));
  if (isRow) return lines;
  return /^[\s|]*$/.test(heading.text) ? rows : [heading, ...rows];
}

/** Takes off a box that is drawn around every row. */
function withoutBox(all: readonly Line[]): readonly Line[] {
  const lines = withoutMarkdownRule(all);
  if (!lines.some(({ text }) => SIDES.test(text))) return lines;
  const rows = lines.filter(({ text }) => !RULE.test(text));
  const inside = rows.map(({ text, line }) => ({ text: SIDES.exec(text)?.[1] ?? '', line }));
  // With no top or bottom, bars around a short row may be its symbols.
  const shortest = rows.length < all.length ? 1 : 4;
  const fits = ({ text }: Line): boolean =>
    text.length >= shortest && (!/[|[\]]/.test(text) || isPartedBy(text, '|'));
  return inside.length > (lines === all ? 1 : 0) && inside.every(fits) ? inside : lines;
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
