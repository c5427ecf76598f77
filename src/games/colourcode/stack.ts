import { overlay, type Picture, type Rotation } from './picture.ts';
import type { Tile } from './tiles.ts';

/** The tiles that a puzzle is played with. A tile's number is its place here, from 1. */
export type Hand = readonly Tile[];

/** A tile, by its number, and how far it is turned. */
export interface PlacedTile {
  readonly tile: number;
  readonly turn: Rotation;
}

/** Bottom first. */
export type Stack = readonly PlacedTile[];

export function tileIn(hand: Hand, tile: number): Tile {
  return hand[tile - 1] as Tile;
}

export function rotatedPicture(hand: Hand, { tile, turn }: PlacedTile): Picture {
  return tileIn(hand, tile).faces[turn];
}

export function pictureOf(hand: Hand, stack: Stack): Picture {
  return overlay(stack.map((layer) => rotatedPicture(hand, layer)));
}

export function containsTile(stack: Stack, tile: number): boolean {
  return stack.some((layer) => layer.tile === tile);
}

/** What a player types to lay the tile: `3`, or `3/90`. */
export function formatPlacedTile({ tile, turn }: PlacedTile): string {
  return turn === 0 ? `${tile}` : `${tile}/${90 * turn}`;
}

export function formatStack(stack: Stack): string {
  return stack.map(formatPlacedTile).join(' ');
}
