import { listOf } from '../base/list.ts';
import type { Square } from '../base/square.ts';

export const MAX_ROWS = 26;
export const MAX_COLUMNS = 30;
/** A deal with n symbols uses the first n of these. */
const SYMBOLS = '@#-+o%=&';
export const MAX_SYMBOLS = SYMBOLS.length;
export const EMPTY = '.';

/** Columns are stacks, so squares fall and columns close just by being taken out of a list. */
export interface Board {
  readonly height: number;
  readonly width: number;
  /** The character for each symbol number. */
  readonly symbols: readonly string[];
  /** The columns that are not empty, left to right; each lists symbol numbers, bottom first. */
  readonly columns: readonly (readonly number[])[];
}

export interface BoardSize {
  readonly height: number;
  readonly width: number;
  readonly symbols: number;
}

/** A full board. Squares are numbered up each column in turn, from the bottom left. */
export function buildBoard(size: BoardSize, symbolOf: (square: number) => number): Board {
  const { height, width } = size;
  const columns = listOf(width, (column) =>
    listOf(height, (level) => symbolOf(column * height + level)),
  );
  return { height, width, symbols: [...SYMBOLS.slice(0, size.symbols)], columns };
}

export function symbolAt(board: Board, { row, column }: Square): number | undefined {
  return board.columns[column]?.[board.height - 1 - row];
}

export function squaresLeft(board: Board): number {
  return board.columns.reduce((total, column) => total + column.length, 0);
}

/** How many squares each symbol has. */
export function countsOf({ symbols, columns }: Board): number[] {
  const squares = columns.flat();
  return symbols.map((_, symbol) => squares.filter((square) => square === symbol).length);
}

/** The symbol number of each square, top row first; undefined where it is empty. */
export function gridOf(board: Board): (number | undefined)[][] {
  return listOf(board.height, (row) =>
    listOf(board.width, (column) => symbolAt(board, { row, column })),
  );
}

/** The board as text, top row first, with `.` for an empty square. */
export function formatRows(board: Board): string[] {
  return gridOf(board).map((row) =>
    row.map((symbol) => (symbol === undefined ? EMPTY : board.symbols[symbol])).join(''),
  );
}

/** The reverse of `formatRows`, for rows that have been checked. */
export function boardFromRows(rows: readonly string[]): Board {
  const grid = rows.map((row) => [...row]).reverse();
  // Our own symbols come in their usual order, so that they keep their usual colours.
  const symbols = [...new Set(rows.join(''))]
    .filter((symbol) => symbol !== EMPTY)
    .sort()
    .sort((a, b) => SYMBOLS.indexOf(a) - SYMBOLS.indexOf(b));
  const width = grid[0]?.length ?? 0;
  const columns = (grid[0] ?? []).map((): number[] => []);
  for (const row of grid)
    row.forEach((symbol, column) => {
      if (symbol !== EMPTY) columns[column]?.push(symbols.indexOf(symbol));
    });
  return { height: rows.length, width, symbols, columns: columns.filter((c) => c.length > 0) };
}
