// Tiles that `turn` has turned in the hand, and what a tile's bare number then means.
import type { Rotation } from './picture.ts';
import { formatPlacedTile, type PlacedTile, type Stack } from './stack.ts';

/** The part of a state that says which way each tile is shown. */
export interface Shown {
  readonly stack: Stack;
  /** How far `turn` has turned each tile in the hand, by number. */
  readonly held: Readonly<Record<number, Rotation>>;
}

export function tileAsHeld({ held }: Shown, tile: number): PlacedTile {
  return { tile, turn: held[tile] ?? 0 };
}

/** A tile that was turned in the hand goes as it is shown, there or in the stack. Others go as dealt. */
export function bareTurn(tile: number, shown?: Shown): Rotation {
  if (!shown?.held[tile]) return 0;
  return (shown.stack.find((laid) => laid.tile === tile) ?? tileAsHeld(shown, tile)).turn;
}

/** What to type for a tile. It is `3/0` where `3` could mean the tile turned. */
export function formatToType(placed: PlacedTile, shown?: Shown): string {
  return placed.turn === 0 && shown?.held[placed.tile]
    ? `${placed.tile}/0`
    : formatPlacedTile(placed);
}
