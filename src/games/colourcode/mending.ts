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
  /** The laid tiles that differ from `right`, lowest first. */
  readonly strays: readonly { readonly slot: number; readonly placed: PlacedTile }[];
  /** These moves take the strays out before filling the slots, so no attempt is spent. */
  readonly moves: readonly Move[];
}

export function mend(puzzle: Puzzle, slots: Slots): Mending {
  const agrees = (better: PlacedTile, at: number): boolean => looksSame(puzzle, slots[at], better);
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
  const puts = open.map(({ slot, placed }): Move => ({ kind: 'put', slot, ...placed }));
  return { right, strays, moves: [...strays.map(takeOut), ...puts.reverse()] };
}

/** Keeps the most tiles that lie together in a right stack, and adds the rest under and over them. */
export function mendBySliding(puzzle: Puzzle, slots: Slots): Mending {
  const laid = slots.flatMap((placed, at) => (placed ? { slot: at + 1, placed } : []));
  let best = { right: [] as Stack, below: 0, kept: [] as typeof laid };
  findStack({ ...puzzle, height: puzzle.needed }, (right) => {
    for (let below = right.length; below >= 0; below--) {
      const kept: typeof laid = [];
      for (const one of laid)
        if (looksSame(puzzle, right[below + kept.length], one.placed)) kept.push(one);
      if (best.right.length === 0 || kept.length > best.kept.length) best = { right, below, kept };
    }
    return best.kept.length === laid.length;
  });

  const { right, below, kept } = best;
  const strays = laid.filter((one) => !kept.includes(one));
  const unders = right.slice(0, below).map((placed): Move => ({ kind: 'under', ...placed }));
  const lays = right.slice(below + kept.length).map((placed): Move => ({ kind: 'lay', ...placed }));
  return { right, strays, moves: [...strays.map(takeOut), ...unders.reverse(), ...lays] };
}

function takeOut({ placed }: Mending['strays'][number]): Move {
  return { kind: 'take', tile: placed.tile };
}

export function looksSame({ hand }: Puzzle, a: PlacedTile | undefined, b: PlacedTile): boolean {
  if (a?.tile !== b.tile) return false;
  if (a.turn === b.turn) return true;
  return countDifferences(rotatedPicture(hand, a), rotatedPicture(hand, b)) === 0;
}
