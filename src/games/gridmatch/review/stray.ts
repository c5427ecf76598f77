// The one stranded square that a reason is about, found by a search of every best line.
import type { Square } from '../../../base/square.ts';
import type { Task } from '../../../base/task.ts';
import { type BoardState, closingScore, MIN_GROUP, points } from '../../../board/rules.ts';
import type { Plan } from '../../../solver/plan.ts';
import type { Stray } from '../../reviewer.ts';
import { sum } from '../analysis.ts';
import {
  type Cells,
  keyOf,
  POSITIONS_PER_SLICE,
  SEARCH_CELLS,
  SquareTracker,
} from './square-tracker.ts';

/** The best lines from a position, as the moves that start them. */
interface BestLines {
  /** More is better: the points still to gain, or minus the squares left at the end. */
  readonly value: number;
  readonly moves: readonly BestMove[];
}

interface BestMove {
  readonly group: readonly number[];
  readonly rest: BestLines;
}

/** Undefined where no best line removes a stranded square, or the search passes its budget. */
export function* findStray(
  position: BoardState,
  best: Plan,
  tried: Square,
  stranded: readonly Square[],
): Task<Stray | undefined> {
  const tracker = new SquareTracker(position);
  const lines = best.proven ? yield* findBestLines(tracker, position, best) : undefined;
  if (!lines) return undefined;

  const taken = tracker.groupAt(tracker.start, tried);
  const ids = stranded.map((square) => tracker.idAt(tracker.start, square));
  let soonest: Stray | undefined;
  for (const [id, group] of soonestGroups(lines, ids)) {
    const needed = isInEveryLine(
      lines,
      (other) => other.includes(id) && other.some((member) => taken.includes(member)),
    );
    const partners = tracker.name(group.filter((member) => member !== id));
    const stray = { square: tracker.name([id])[0] as Square, partners, needed };
    if (needed) return stray;
    soonest ??= stray;
    yield;
  }
  return soonest;
}

/** Undefined if the budget runs out. */
function* findBestLines(
  tracker: SquareTracker,
  { rules }: BoardState,
  best: Plan,
): Task<BestLines | undefined> {
  const isScored = rules === 'samegame';
  const known = new Map<string, BestLines>();

  function* search(cells: Cells): Task<BestLines | undefined> {
    const counts = tracker.countsIn(cells);
    const tooFew = sum(counts.filter((count) => count < MIN_GROUP[rules]));
    if (!isScored && tooFew > best.left) return { value: -Infinity, moves: [] };
    const moves = tracker.movesFrom(cells);
    if (moves.length === 0)
      return { value: isScored ? closingScore(counts) : -sum(counts), moves: [] };

    let found = { value: -Infinity, moves: [] as BestMove[] };
    for (const { group, next } of moves) {
      const key = keyOf(next);
      let rest = known.get(key);
      if (!rest) {
        if (known.size * cells.length > SEARCH_CELLS) return undefined;
        rest = yield* search(next);
        if (!rest) return undefined;
        known.set(key, rest);
        if (known.size % POSITIONS_PER_SLICE === 0) yield;
      }
      const value = rest.value + (isScored ? points(group.length) : 0);
      if (value > found.value) found = { value, moves: [] };
      if (value === found.value) found.moves.push({ group, rest });
    }
    return found;
  }
  return yield* search(tracker.start);
}

/**
 * The group in which a best line first removes each square, the soonest first. Of groups that go
 * equally soon the smallest comes first, since it is the easiest to see.
 */
function soonestGroups(lines: BestLines, ids: readonly number[]): Map<number, readonly number[]> {
  const groups = new Map<number, readonly number[]>();
  for (let reached = [lines]; reached.length > 0 && groups.size < ids.length; ) {
    const moves = reached.flatMap((position) => position.moves);
    for (const { group } of moves.sort((a, b) => a.group.length - b.group.length))
      for (const id of ids) if (!groups.has(id) && group.includes(id)) groups.set(id, group);
    reached = [...new Set(moves.map(({ rest }) => rest))];
  }
  return groups;
}

/** Whether every best line removes a group that `matches`. */
function isInEveryLine(lines: BestLines, matches: (group: readonly number[]) => boolean): boolean {
  const reachedWithout = new Set([lines]);
  for (const { moves } of reachedWithout) {
    if (moves.length === 0) return false;
    for (const { group, rest } of moves) if (!matches(group)) reachedWithout.add(rest);
  }
  return true;
}
