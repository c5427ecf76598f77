// Groups, found by flood fill. Bots ask for them at every move, so squares are numbers here.
import type { Square } from '../base/square.ts';
import type { Board } from './board.ts';

const NONE = -1;

/** A scratch copy of a board, row by row, inside a border of `NONE` that saves bounds checks. */
interface Cells {
  readonly symbols: number[];
  readonly rowLength: number;
  /** The cells of the last group found come first. The array is reused, to save allocations. */
  readonly group: number[];
}

/** Every square joined to this one through sides by its symbol, itself first. */
export function groupAt(board: Board, { row, column }: Square): Square[] {
  if (column < 0 || column >= board.width) return [];
  const cells = copyCells(board);
  const size = takeGroup(cells, indexOf(cells, row, column));
  return cells.group.slice(0, size).map((index) => ({
    row: Math.floor(index / cells.rowLength) - 1,
    column: index % cells.rowLength,
  }));
}

/** The first square, in reading order, of each group of `minSize` or more. */
export function findGroups(board: Board, minSize: number): Square[] {
  const cells = copyCells(board);
  const found: Square[] = [];
  for (let row = 0; row < board.height; row++) {
    for (let column = 0; column < board.columns.length; column++) {
      if (takeGroup(cells, indexOf(cells, row, column)) >= minSize) found.push({ row, column });
    }
  }
  return found;
}

/** A group of 2 has a square with one neighbour like it, and a group of 3 has one with two. */
export function hasGroup({ columns }: Board, minSize: 2 | 3): boolean {
  return columns.some((stack, column) => {
    const left = column > 0 ? columns[column - 1] : undefined;
    const right = columns[column + 1];
    return stack.some((symbol, level) => {
      const below = level > 0 ? stack[level - 1] : undefined;
      const inColumn = Number(below === symbol) + Number(stack[level + 1] === symbol);
      const inRow = Number(left?.[level] === symbol) + Number(right?.[level] === symbol);
      return inColumn + inRow >= minSize - 1;
    });
  });
}

/** Empties the group at a cell, so that it is met only once, and gives its size. */
function takeGroup(cells: Cells, start: number): number {
  const symbol = cells.symbols[start] ?? NONE;
  if (symbol === NONE) return 0;
  let size = take(cells, start, symbol, 0);
  for (let done = 0; done < size; done++) {
    const index = cells.group[done] as number;
    size = take(cells, index - cells.rowLength, symbol, size);
    size = take(cells, index + cells.rowLength, symbol, size);
    size = take(cells, index - 1, symbol, size);
    size = take(cells, index + 1, symbol, size);
  }
  return size;
}

/** Moves a cell into the group if it has the symbol, and gives the group's new size. */
function take({ symbols, group }: Cells, index: number, symbol: number, size: number): number {
  if (symbols[index] !== symbol) return size;
  symbols[index] = NONE;
  group[size] = index;
  return size + 1;
}

function copyCells({ height, width, columns }: Board): Cells {
  const rowLength = width + 1;
  const cells = { symbols: new Array((height + 2) * rowLength).fill(NONE), rowLength, group: [0] };
  for (let column = 0; column < columns.length; column++) {
    const stack = columns[column] as readonly number[];
    for (let level = 0; level < stack.length; level++)
      cells.symbols[indexOf(cells, height - 1 - level, column)] = stack[level];
  }
  return cells;
}

function indexOf({ rowLength }: Cells, row: number, column: number): number {
  return (row + 1) * rowLength + column;
}
