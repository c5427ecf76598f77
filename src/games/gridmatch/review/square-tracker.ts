// The solver cannot follow single squares, so the searches for a reason play their moves here.
import type { Square } from '../../../base/square.ts';
import { MAX_SYMBOLS } from '../../../board/board.ts';
import { type BoardState, MIN_GROUP } from '../../../board/rules.ts';

/**
 * A position in which squares can be told apart. Cells go column by column, bottom first, with an
 * empty one above each column. Each holds the cell that its square began in, or `NONE`.
 */
export type Cells = number[];

const NONE = -1;
/** The budget of one search, in cells: 20,000 positions of the usual board. */
export const SEARCH_CELLS = 1_800_000;
export const POSITIONS_PER_SLICE = 500;

export function keyOf(cells: Cells): string {
  return String.fromCharCode(...cells);
}

/** The rules of falling and closing up, for positions that follow from one board. */
export class SquareTracker {
  readonly start: Cells;
  private readonly symbols: Int8Array;
  private readonly height: number;
  /** The cells in a column. */
  private readonly stride: number;
  private readonly minGroup: number;

  constructor({ board, rules }: BoardState) {
    this.height = board.height;
    this.stride = Math.max(...board.columns.map(({ length }) => length)) + 1;
    this.minGroup = MIN_GROUP[rules];
    this.start = new Array<number>(this.stride * board.columns.length).fill(NONE);
    this.symbols = new Int8Array(this.start.length);
    for (const [column, stack] of board.columns.entries()) {
      for (const [level, symbol] of stack.entries()) {
        const cell = column * this.stride + level;
        this.start[cell] = cell;
        this.symbols[cell] = symbol;
      }
    }
  }

  squaresIn(cells: Cells): number[] {
    return cells.filter((id) => id !== NONE);
  }

  isLike(id: number, square: Square): boolean {
    return this.symbols[id] === this.symbols[this.cellOf(square)];
  }

  /** Where these squares began, in reading order. */
  name(ids: readonly number[]): Square[] {
    const { height, stride } = this;
    return ids
      .map((id) => ({ row: height - 1 - (id % stride), column: Math.floor(id / stride) }))
      .sort((a, b) => a.row - b.row || a.column - b.column);
  }

  play(from: Cells, moves: readonly Square[]): Cells {
    return moves.reduce(
      (cells, move) => this.remove(cells, this.takeGroup(cells.slice(), this.cellOf(move))),
      from,
    );
  }

  /** The group that a move names. */
  groupAt(cells: Cells, move: Square): number[] {
    return this.takeGroup(cells.slice(), this.cellOf(move)).map((cell) => cells[cell] as number);
  }

  /** Each group that can be removed, and the position that it leaves. */
  movesFrom(cells: Cells): { group: number[]; next: Cells }[] {
    const moves = [];
    const untaken = cells.slice();
    for (let cell = 0; cell < cells.length; cell++) {
      if (untaken[cell] === NONE) continue;
      const group = this.takeGroup(untaken, cell);
      if (group.length < this.minGroup) continue;
      moves.push({
        group: group.map((at) => cells[at] as number),
        next: this.remove(cells, group),
      });
    }
    return moves;
  }

  /** How many squares each symbol has. */
  countsIn(cells: Cells): number[] {
    const counts = new Array<number>(MAX_SYMBOLS).fill(0);
    for (let cell = 0; cell < cells.length; cell++) {
      const id = cells[cell] as number;
      if (id !== NONE) (counts[this.symbols[id] as number] as number)++;
    }
    return counts;
  }

  idAt(cells: Cells, square: Square): number {
    return cells[this.cellOf(square)] as number;
  }

  /** Where a square lies now. Undefined once it has gone. */
  find(cells: Cells, id: number): Square | undefined {
    return cells.includes(id) ? this.name([cells.indexOf(id)])[0] : undefined;
  }

  private cellOf({ row, column }: Square): number {
    return column * this.stride + this.height - 1 - row;
  }

  /** Empties the group at a cell, so that it is met only once, and gives its cells. */
  private takeGroup(cells: Cells, first: number): number[] {
    const { symbols, stride } = this;
    const symbol = symbols[cells[first] as number];
    const group = [first];
    cells[first] = NONE;
    for (let done = 0; done < group.length; done++) {
      for (let side = 0; side < 4; side++) {
        const step = side < 2 ? 1 : stride;
        const cell = (group[done] as number) + (side & 1 ? step : -step);
        if (cell < 0 || cell >= cells.length || cells[cell] === NONE) continue;
        if (symbols[cells[cell] as number] !== symbol) continue;
        cells[cell] = NONE;
        group.push(cell);
      }
    }
    return group;
  }

  private remove(cells: Cells, group: readonly number[]): Cells {
    const { stride } = this;
    const next = cells.slice();
    for (const cell of group) next[cell] = NONE;
    let bottom = 0;
    for (let column = 0; column < next.length; column += stride) {
      let to = bottom;
      for (let cell = column; cells[cell] !== NONE; cell++) {
        const id = next[cell] as number;
        next[cell] = NONE;
        if (id !== NONE) next[to++] = id;
      }
      if (to > bottom) bottom += stride;
    }
    return next;
  }
}
