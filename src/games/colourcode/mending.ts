// Advice for a stack that is filled slot by slot, in any order.
import type { Puzzle } from './deal.ts';
import type { Move } from './moves.ts';
import { countDifferences } from './picture.ts';
import type { Slots } from './slots.ts';
import { findStack } from './solver.ts';
import { type PlacedTile, rotatedPicture, type Stack } from './stack.ts';

export interface Mending {
  /** A right stack that agrees with the slots in as many places as any does. */
  readonly right: Stack;
  /** The tiles that do not agree with it, lowest first. */
  readonly strays: readonly { readonly slot: number; readonly placed: PlacedTile }[];
  /** Takes the strays out and then fills the slots from the top, so no attempt is spent. */
  readonly moves: readonly Move[];
}

export function mend(puzzle: Puzzle, slots: Slots): Mending {
  const agrees = (better: PlacedTile, at: number): boolean => {
    const placed = slots[at];
    if (placed?.tile !== better.tile) return false;
    const { hand } = puzzle;
    return countDifferences(rotatedPicture(hand, placed), rotatedPicture(hand, better)) === 0;
  };
  let right: Stack = [];
  let most = -1;
  findStack({ ...puzzle, height: puzzle.needed }, (stack) => {
    const agreeing = stack.filter(agrees).length;
    if (agreeing > most) [right, most] = [stack, agreeing];
    return most === slots.filter(Boolean).length;
  });

  const open = right.flatMap((placed, at) => (agrees(placed, at) ? [] : { slot: at + 1, placed }));
  const strays = open.flatMap(({ slot }) => {
    const placed = slots[slot - 1];
    return placed ? { slot, placed } : [];
  });
  const takes = strays.map(({ placed }): Move => ({ kind: 'take', tile: placed.tile }));
  const puts = open.map(({ slot, placed }): Move => ({ kind: 'put', slot, ...placed }));
  return { right, strays, moves: [...takes, ...puts.reverse()] };
}
