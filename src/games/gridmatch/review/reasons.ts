// Why a move is a mistake. The solver cannot follow single squares, so this file has a separate
// search.

import type { Square } from '../../../base/square.ts';
import type { Task } from '../../../base/task.ts';
import { type BoardState, MIN_GROUP } from '../../../board/rules.ts';
import type { Why } from '../../reviewer.ts';

export type Reason = Why<'tooFew' | 'stranded' | 'bestLeaves'>;

/**
 * A position in which squares can be told apart. Cells go column by column, bottom first, with an
 * empty one above each column. Each holds the cell that its square began in, or `NONE`.
 */
type Cells = Int16Array;

const NONE = -1;
/** The budget of one search, in cells: 20,000 positions of the usual board. */
const SEARCH_CELLS = 1_800_000;
const POSITIONS_PER_SLICE = 500;

/** `played` is the mistake and then a best line after it. `better` is a line that does better. */
export function* findReason(
  position: BoardState,
  played: readonly Square[],
  better: readonly Square[],
): Task<Reason> {
  const tracker = new SquareTracker(position);
  const { start } = tracker;
  const move = played[0] as Square;
  const after = tracker.play(start, [move]);
  const rest = tracker.squaresIn(after).filter((id) => tracker.isLike(id, move));
  if (rest.length > 0 && rest.length < MIN_GROUP[position.rules])
    return { kind: 'tooFew', squares: tracker.name(rest) };

  // A square that no line removes is among those that the best line leaves.
  const left = tracker.squaresIn(tracker.play(start, played));
  const stuck = yield* tracker.findUnremoved(after, left);
  if (stuck.isComplete) {
    const leftByBetter = tracker.squaresIn(tracker.play(start, better));
    const doubtful = stuck.ids.filter((id) => leftByBetter.includes(id));
    const stuckBefore = yield* tracker.findUnremoved(start, doubtful);
    const stranded = stuck.ids.filter((id) => !stuckBefore.ids.includes(id));
    if (stranded.length > 0) return { kind: 'stranded', squares: tracker.name(stranded) };
  }
  return { kind: 'bestLeaves', squares: tracker.name(left) };
}

/** The rules of falling and closing up, for positions that follow from one board. */
class SquareTracker {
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
    this.start = new Int16Array(this.stride * board.columns.length).fill(NONE);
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
    return [...cells].filter((id) => id !== NONE);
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

  /**
   * * The wanted squares that no line from here removes. If the budget runs out first, the result
   * * is not complete, and lists the squares that no line so far has removed.
   */
  *findUnremoved(
    from: Cells,
    wanted: readonly number[],
  ): Task<{ ids: number[]; isComplete: boolean }> {
    const ids = new Set(wanted);
    const seen = new Set<string>();
    const open = [from];
    for (let count = 1; open.length > 0 && ids.size > 0; count++) {
      if (seen.size * from.length > SEARCH_CELLS) return { ids: [...ids], isComplete: false };
      const cells = open.pop() as Cells;
      const untaken = cells.slice();
      for (let cell = 0; cell < cells.length; cell++) {
        if (untaken[cell] === NONE) continue;
        const group = this.takeGroup(untaken, cell);
        if (group.length < this.minGroup) continue;
        for (const member of group) ids.delete(cells[member] as number);
        const next = this.remove(cells, group);
        const key: string = Reflect.apply(String.fromCharCode, undefined, next);
        if (!seen.has(key)) open.push(next);
        seen.add(key);
      }
      if (count % POSITIONS_PER_SLICE === 0) yield;
    }
    return { ids: [...ids], isComplete: true };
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
