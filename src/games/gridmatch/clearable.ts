import type { Random } from '../../base/random.ts';
import { type Square, topLeftmost } from '../../base/square.ts';
import { type Board, type BoardSize, buildBoard } from '../../board/board.ts';

/** How many repaints are compared before one is made. Changing this would change every deal. */
const CANDIDATES = 60;
const EMPTY = -1;

export interface ClearableBoard {
  readonly board: Board;
  /** Moves that clear the board. */
  readonly moves: readonly Square[];
}

/**
 * The squares not yet removed. Cells run column by column, bottom first, inside an empty border.
 */
interface Remaining {
  /** In each cell, the number that its square has on the full board, or `EMPTY`. */
  readonly ids: Int16Array;
  /** The cells that are not empty, in order. */
  readonly filled: readonly number[];
  /** For each square, a bit for the symbol of each removed group that it touched. */
  readonly barred: Uint8Array;
}

interface Work {
  readonly shape: BoardSize;
  readonly minGroup: number;
  readonly random: Random;
  /** The steps from a cell to its neighbours: up, down, left and right. */
  readonly sides: readonly number[];
  /** The symbol of each square. */
  readonly paint: number[];
  /** Equal neighbours on the full board, less the number that the random draw had. */
  clumps: number;
}

/**
 * A board together with the moves that clear it. A random board is played at random, and when
 * no move is left a few of the remaining squares are repainted to make one. A square never takes
 * the symbol of a group that it touched, so the moves already made stay as they were. Repaints
 * are chosen to keep the board as mixed as it was drawn. No solver is involved.
 */
export function clearableBoard(shape: BoardSize, minGroup: number, random: Random): ClearableBoard {
  const { height, width, symbols } = shape;
  const paint = Array.from({ length: height * width }, () => random.below(symbols));
  const sides = [1, -1, -(height + 1), height + 1];
  const work: Work = { shape, minGroup, random, sides, paint, clumps: 0 };
  const full = fullPosition(shape);
  const steps: { after: Remaining; group: readonly number[] }[] = [];

  for (
    let position = full, setbacks = 0;
    position.filled.length > 0;
    position = steps.at(-1)?.after ?? full
  ) {
    const group = anyGroup(work, position) ?? repaint(work, position, full);
    if (group) {
      steps.push({ after: without(work, position, group), group });
      continue;
    }
    // No move can be made. Undo a few moves, and occasionally many.
    setbacks++;
    steps.length = Math.max(0, steps.length - 2 * (setbacks & -setbacks));
    if (steps.length === 0) redraw(work);
  }
  const moves = steps.map(({ group }) => topLeftmost(group.map((cell) => squareAt(shape, cell))));
  return { board: buildBoard(shape, (id) => paint[id] ?? 0), moves };
}

function fullPosition({ height, width }: BoardSize): Remaining {
  const ids = new Int16Array((height + 1) * (width + 2)).fill(EMPTY);
  const filled: number[] = [];
  for (let id = 0; id < height * width; id++) {
    const cell = height + 1 + id + Math.floor(id / height);
    ids[cell] = id;
    filled.push(cell);
  }
  return { ids, filled, barred: new Uint8Array(filled.length) };
}

function squareAt({ height }: BoardSize, cell: number): Square {
  return { row: height - 1 - (cell % (height + 1)), column: Math.floor(cell / (height + 1)) - 1 };
}

function redraw(work: Work): void {
  for (const id of work.paint.keys()) work.paint[id] = work.random.below(work.shape.symbols);
  work.clumps = 0;
}

/** A group that can be removed, and does not leave too few squares for another. */
function anyGroup(work: Work, position: Remaining): number[] | undefined {
  const { filled } = position;
  const unseen = symbolsOf(work, position);
  const groups: number[][] = [];
  for (let at = 0; at < filled.length; at++) {
    if (unseen[filled[at] as number] === 0) continue;
    const group = takeGroup(work, unseen, filled[at] as number);
    const left = filled.length - group.length;
    if (group.length >= work.minGroup && (left === 0 || left >= work.minGroup)) groups.push(group);
  }
  return groups.length > 0 ? work.random.pick(groups) : undefined;
}

/** Makes a group where there was none, and returns it. */
function repaint(work: Work, position: Remaining, full: Remaining): number[] | undefined {
  const { filled } = position;
  // If too few squares are left for two groups, they must all form one.
  const size =
    filled.length < 2 * work.minGroup ? Math.max(filled.length, work.minGroup) : work.minGroup;
  let best: { start: number; ids: number[]; symbol: number; clumps: number } | undefined;
  for (let tries = 0; tries < CANDIDATES && best?.clumps !== 0; tries++) {
    const start = work.random.pick(filled);
    const symbol = work.random.below(work.shape.symbols);
    const ids = patchAt(work, position, start, size, symbol);
    if (!ids) continue;
    const clumps = work.clumps + addedClumps(work, full, ids, symbol);
    if (!best || Math.abs(clumps) < Math.abs(best.clumps)) best = { start, ids, symbol, clumps };
  }
  if (!best) return undefined;
  for (const id of best.ids) work.paint[id] = best.symbol;
  work.clumps = best.clumps;
  return takeGroup(work, symbolsOf(work, position), best.start);
}

/** A patch of joined squares, all of which may be repainted with the symbol. */
function patchAt(
  { random, sides }: Work,
  { ids, barred }: Remaining,
  start: number,
  size: number,
  symbol: number,
): number[] | undefined {
  const patch: number[] = [];
  const edge = [start];
  for (let end = 1; patch.length < size; ) {
    let open = 0;
    for (let at = 0; at < end; at++) {
      const id = ids[edge[at] as number] as number;
      if (id === EMPTY || (barred[id] as number) & (1 << symbol) || patch.includes(id)) continue;
      edge[open++] = edge[at] as number;
    }
    if (open === 0) return undefined;
    const cell = edge[random.below(open)] as number;
    patch.push(ids[cell] as number);
    end = open;
    for (let side = 0; side < sides.length; side++) edge[end++] = cell + (sides[side] as number);
  }
  return patch;
}

/** How many more equal neighbours the full board would have with these squares repainted. */
function addedClumps(
  { sides, paint }: Work,
  full: Remaining,
  patch: readonly number[],
  symbol: number,
): number {
  let added = 0;
  for (let at = 0; at < patch.length; at++) {
    const id = patch[at] as number;
    for (let side = 0; side < sides.length; side++) {
      const other = full.ids[(full.filled[id] as number) + (sides[side] as number)] as number;
      if (other === EMPTY) continue;
      if (!patch.includes(other))
        added += (paint[other] === symbol ? 1 : 0) - (paint[other] === paint[id] ? 1 : 0);
      // A pair within the patch is met from both of its ends, and counted from one.
      else if (other < id && paint[other] !== paint[id]) added++;
    }
  }
  return added;
}

/** The symbol in each cell, from 1; 0 where it is empty. */
function symbolsOf({ paint }: Work, { ids, filled }: Remaining): Uint8Array {
  const symbols = new Uint8Array(ids.length);
  for (let at = 0; at < filled.length; at++) {
    const cell = filled[at] as number;
    symbols[cell] = (paint[ids[cell] as number] as number) + 1;
  }
  return symbols;
}

/** The cells of the group at `start`, which are emptied in `symbols`. */
function takeGroup({ sides }: Work, symbols: Uint8Array, start: number): number[] {
  const symbol = symbols[start];
  const group = [start];
  symbols[start] = 0;
  for (let at = 0; at < group.length; at++) {
    for (let side = 0; side < sides.length; side++) {
      const cell = (group[at] as number) + (sides[side] as number);
      if (symbols[cell] !== symbol) continue;
      symbols[cell] = 0;
      group.push(cell);
    }
  }
  return group;
}

function without(
  { shape, sides, paint }: Work,
  position: Remaining,
  group: readonly number[],
): Remaining {
  const stride = shape.height + 1;
  const ids = position.ids.slice();
  const barred = position.barred.slice();
  const bit = 1 << (paint[ids[group[0] as number] as number] as number);
  for (const cell of group) {
    ids[cell] = EMPTY;
    for (const side of sides) {
      const id = ids[cell + side] as number;
      if (id !== EMPTY) barred[id] = (barred[id] as number) | bit;
    }
  }

  // Squares only move to earlier cells, so they can be moved in place.
  const filled: number[] = [];
  for (let at = 0, column = 0, bottom = 0, to = 0; at < position.filled.length; at++) {
    const from = position.filled[at] as number;
    const id = ids[from] as number;
    if (id === EMPTY) continue;
    if (Math.floor(from / stride) !== column) {
      column = Math.floor(from / stride);
      bottom += stride;
      to = bottom;
    }
    ids[from] = EMPTY;
    ids[to] = id;
    filled.push(to++);
  }
  return { ids, filled, barred };
}
