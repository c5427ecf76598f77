// How simple players fare on the board at depth 0 of a stack.
import type { Random } from '../../../base/random.ts';
import type { Square } from '../../../base/square.ts';
import type { PositionStack } from './position-stack.ts';

/** The most positions searched for a largest-first clearing. Changing it would change deals. */
const TIE_LIMIT = 400;

/** The chance of each position that was searched, by the bits of the squares that are gone. */
export type Chances = ReadonlyMap<number, number>;

/**
 * The exact chance of every position that play can reach; the board's own is at 0. Undefined if
 * there are more than `limit`. It only adds and divides, which every system rounds alike.
 */
export function searchChances(stack: PositionStack, limit: number): Chances | undefined {
  const chances = new Map<number, number>();
  search(stack, chances, limit, 0, 0);
  return chances.size > limit ? undefined : chances;
}

function search(
  stack: PositionStack,
  chances: Map<number, number>,
  limit: number,
  depth: number,
  gone: number,
): number {
  const groups = stack.findGroups(depth);
  let chance = stack.isCleared(depth) ? 1 : 0;
  for (let group = 0; group < groups && chances.size <= limit; group++) {
    const next = gone + stack.bitsOf(depth, group);
    const known = chances.get(next);
    if (known !== undefined) chance += known / groups;
    else if (stack.remove(depth, group))
      chance += search(stack, chances, limit, depth + 1, next) / groups;
  }
  chances.set(gone, chance);
  return chance;
}

/** The clearing line that always moves to the position with the best chance. */
export function safestLine(stack: PositionStack, chances: Chances): Square[] {
  const line: Square[] = [];
  for (let depth = 0, gone = 0; !stack.isCleared(depth); depth++) {
    const odds = Array.from(
      { length: stack.findGroups(depth) },
      (_, group) => chances.get(gone + stack.bitsOf(depth, group)) ?? 0,
    );
    const best = odds.indexOf(Math.max(...odds));
    line.push(stack.squareOf(depth, best));
    gone += stack.bitsOf(depth, best);
    stack.remove(depth, best);
  }
  return line;
}

/**
 * False if always taking a largest group cannot clear the board, however ties are broken. Many
 * ties would make the search long, so it gives up and says true.
 */
export function largestFirstMayClear(stack: PositionStack): boolean {
  const seen = new Set<string>();
  const mayClear = (depth: number): boolean => {
    if (stack.isCleared(depth) || seen.size > TIE_LIMIT) return true;
    const key = stack.keyOf(depth);
    if (seen.has(key)) return false;
    seen.add(key);
    const groups = stack.findGroups(depth);
    let largest = 0;
    for (let group = 0; group < groups; group++)
      largest = Math.max(largest, stack.sizeOf(depth, group));
    for (let group = 0; group < groups; group++) {
      if (stack.sizeOf(depth, group) < largest || !stack.remove(depth, group)) continue;
      if (mayClear(depth + 1)) return true;
    }
    return false;
  };
  return mayClear(0);
}

/**
 * Whether any of so many games of random moves clears the board. The games are shared evenly among
 * the groups, so those that start alike are played once, and no likely opening is missed.
 */
export function anyTrialClears(
  stack: PositionStack,
  trials: number,
  random: Random,
  depth = 0,
): boolean {
  const groups = stack.findGroups(depth);
  if (groups === 0) return stack.isCleared(depth);
  const first = groups > 1 ? random.below(groups) : 0;
  for (let turn = 0; turn < groups && turn < trials; turn++) {
    if (!stack.remove(depth, (first + turn) % groups)) continue;
    if (anyTrialClears(stack, Math.ceil((trials - turn) / groups), random, depth + 1)) return true;
  }
  return false;
}
