// The stack as a row of slots, one for each tile that the picture takes.
import type { PlacedTile, Stack } from './stack.ts';

/** Bottom first. Slots are numbered from 1. */
export type Slots = readonly (PlacedTile | undefined)[];

/** Slots as a state keeps them. */
export interface StackWithGaps {
  readonly stack: Stack;
  /** The empty slots that have a tile above them. */
  readonly gaps: readonly number[];
}

export function toSlots({ stack, gaps }: StackWithGaps, count: number): Slots {
  const tiles = [...stack];
  return Array.from({ length: count }, (_, at) =>
    gaps.includes(at + 1) ? undefined : tiles.shift(),
  );
}

export function fromSlots(slots: Slots): StackWithGaps {
  const top = slots.findLastIndex(Boolean);
  return {
    stack: slots.filter((placed) => placed !== undefined),
    gaps: slots.flatMap((placed, at) => (!placed && at < top ? [at + 1] : [])),
  };
}

/** The slot that holds a tile; 0 if none does. */
export function slotOf(slots: Slots, tile: number): number {
  return slots.findIndex((placed) => placed?.tile === tile) + 1;
}

/** Above every other tile. If the top slot is taken, tiles move down into the nearest gap. */
export function layOnTop(slots: Slots, placed: PlacedTile): Slots {
  const above = slots.findLastIndex(Boolean) + 1;
  if (above < slots.length) return slots.with(above, placed);
  return [...slots.toSpliced(slots.lastIndexOf(undefined), 1), placed];
}

export function slideUnder(slots: Slots, placed: PlacedTile): Slots {
  return layOnTop(slots.toReversed(), placed).toReversed();
}

/** The slot's old tile goes where the new one came from: another slot, or the hand. */
export function putInSlot(slots: Slots, placed: PlacedTile, slot: number): Slots {
  const from = slotOf(slots, placed.tile);
  return (from > 0 ? slots.with(from - 1, slots[slot - 1]) : slots).with(slot - 1, placed);
}
