// A board that is written as a grid. Takes its only reading, and refuses one that has several.
import { err, ok } from '../../base/result.ts';
import { checkedBoard, type Line } from '../../board/rows.ts';
import type { Block } from './blocks.ts';
import {
  allEqual,
  isComment,
  isOneSymbol,
  isRectangle,
  type Row,
  splitRows,
  squaresOf,
} from './cells.ts';
import type { BoardResult } from './errors.ts';
import { counts } from './label-runs.ts';
import { type Reading, readingsOf, withoutLabelsAsSquares } from './labels.ts';
import {
  isSizeLine,
  isSizeWithX,
  readingsUnder,
  sizedBoards,
  sizeOf,
  withSizeLine,
} from './sizes.ts';
import { isSpacedDifferently, ofAnotherKind } from './symbols.ts';
import { couldBeTitle } from './titles.ts';

type Rows = readonly Row[];

/** A board's rows, less its size line, labels and comments. */
export function readGrid(block: Block): BoardResult<Rows> {
  const first = block.lines.find((line) => !isComment(line));
  const rows =
    first && isSizeLine(first)
      ? readFromSize(first, block)
      : readUnsized(splitRows(block.lines, block.separator));
  if (!rows.ok) return rows;
  for (const { cells, line } of rows.value) {
    const word = cells.find((cell) => !isOneSymbol(cell));
    if (word) return err({ kind: 'notOneSymbol', text: word }, line);
  }
  const doubtful = block.lines.find((line) => isComment(line) && couldBeRow(line, rows.value));
  return doubtful ? err({ kind: 'rowOrComment' }, doubtful.line) : rows;
}

/** The boards of a block, if it holds several that each follow a size. */
export function splitAtSizes(block: Block): BoardResult<Block[]> | undefined {
  const { separator, hasSize } = block;
  const lines = block.lines.filter((line) => !isComment(line));
  const boards = hasSize ? undefined : sizedBoards(lines, separator);
  if (!boards?.[0] || boards.length < 2) return undefined;
  const all = splitRows(lines, separator);
  const [top, ...under] = all;
  const one = allowed(readingsOf(all)).filter(({ rows }) => isBoard(rows));
  if (!top || looksUnlikeRow(top, under, boards[0].rows) || one.length === 0)
    return ok(boards.map(({ lines }) => ({ ...block, lines, hasSize: true })));
  const several = boards.map(({ rows }) => sizeOf(rows));
  return err({ kind: 'oneOrSeveral', one: one.map(({ rows }) => sizeOf(rows)), several }, top.line);
}

/** Reads a block whose first line could be a size. */
function readFromSize(size: Line, { lines, separator, hasSize }: Block): BoardResult<Rows> {
  const rest = lines.filter((line) => line !== size);
  const all = splitRows(lines, separator);
  const under = splitRows(rest, separator);
  const [row] = splitRows([size], separator);
  if (!row || under.length === 0) return readUnsized(all);

  const fitting = readingsUnder(size, rest, separator);
  const sized = fitting.length > 0 ? allowed(fitting) : [];
  const squares = (sized[0] ?? allowed(readingsOf(under))[0])?.rows ?? under;
  const isUnlikeRow = hasSize || looksUnlikeRow(row, under, squares);
  const unsized = allowed(readingsOf(all)).filter(({ rows }) => isBoard(rows));
  if (sized.length > 0) {
    const isInDoubt = !isUnlikeRow && unsized.length > 0;
    return onlyOf(isInDoubt ? [...unsized, ...sized.map(withSizeLine)] : sized, size.line);
  }
  const isLabelled = counts(row.cells) || unsized.some(({ margins }) => margins.includes('left'));
  const isRow = !isUnlikeRow && (unsized.length > 0 || row.cells.length === sizeOf(under).columns);
  if (isLabelled || isRow) return readUnsized(all);
  // A ragged board has no size, so its rows are the fault to report.
  if (!isRectangle(squares)) return readUnsized(under);
  return err({ kind: 'wrongSize', text: size.text.trim(), ...sizeOf(squares) }, size.line);
}

function looksUnlikeRow(size: Row, under: Rows, squares: Rows): boolean {
  return (
    isSizeWithX(size) ||
    isSpacedDifferently(size, under) ||
    ofAnotherKind(size.cells.slice(0, 1), squares).length > 0
  );
}

function readUnsized(all: Rows): BoardResult<Rows> {
  if (all[0]?.text.trim() === '[') return err({ kind: 'spreadJson' }, all[0].line);
  const read = onlyOf(allowed(readingsOf(all)), all[0]?.line);
  if (!read.ok) return read;
  const rows = read.value;
  const [top, ...others] = rows;
  if (!top || top.isJson || rows.some(({ cells }) => !cells.every(isOneSymbol))) return read;
  const widths = others.map(({ cells }) => cells.length);
  const [squares, expected = 0] = [top.cells.length, widths[0]];
  for (const row of [top, ...others.slice(-1)]) {
    const rest = rows.filter((other) => other !== row);
    if (!couldBeTitle(row, rest)) continue;
    const size = isBoard(rows) ? sizeOf(rows) : undefined;
    return err({ kind: 'unlikeTheRest', text: row.text.trim(), size }, row.line);
  }
  if (widths.length > 1 && allEqual(widths) && squares !== expected)
    return err({ kind: 'ragged', squares, expected, neighbour: 'below' }, top.line);
  return read;
}

/** The readings that make a board. If none does, one reading, whose fault is then reported. */
function allowed(readings: readonly Reading[]): readonly Reading[] {
  if (readings.length < 2) return readings;
  const unlabelled = withoutLabelsAsSquares(readings);
  const likely = unlabelled.length > 0 ? unlabelled : readings;
  const boards = likely.filter(({ rows }) => isBoard(rows));
  if (boards.length > 0) return boards;
  return [likely.find(({ rows }) => isRectangle(rows)) ?? (likely[0] as Reading)];
}

function onlyOf(readings: readonly Reading[], line: number | undefined): BoardResult<Rows> {
  const textOf = ({ rows }: Reading): string => rows.map((row) => squaresOf(row).text).join('\n');
  if (readings.length < 2 || allEqual(readings.map(textOf))) return ok(readings[0]?.rows ?? []);
  const named = readings.map(({ rows, margins }) => ({ ...sizeOf(rows), margins }));
  return err({ kind: 'ambiguous', readings: named }, line);
}

function isBoard(rows: Rows): boolean {
  return isRectangle(rows) && checkedBoard(rows.map(squaresOf)).ok;
}

function couldBeRow({ text, line }: Line, rows: Rows): boolean {
  if (rows.some((row) => row.line === line)) return false;
  const squares = [...text.replace(/[\s,]/g, '')];
  return squares.length === sizeOf(rows).columns && rows.some(({ cells }) => cells.includes(';'));
}
