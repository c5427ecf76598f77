import { overlay, type Picture, type Turn } from './picture.ts';
import type { Tile } from './tiles.ts';

/** The tiles that a puzzle is played with. A tile's number is its place here, from 1. */
export type Hand = readonly Tile[];

/** A tile, by its number, and how far it is turned. */
export interface Layer {
  readonly tile: number;
  readonly turn: Turn;
}

/** Bottom first. */
export type Stack = readonly Layer[];

export function tileIn(hand: Hand, tile: number): Tile {
  return hand[tile - 1] as Tile;
}

export function faceOf(hand: Hand, { tile, turn }: Layer): Picture {
  return tileIn(hand, tile).faces[turn];
}

export function pictureOf(hand: Hand, stack: Stack): Picture {
  return overlay(stack.map((layer) => faceOf(hand, layer)));
}

export function holds(stack: Stack, tile: number): boolean {
  return stack.some((layer) => layer.tile === tile);
}

/** What a player types to lay it: `3`, or `3/90`. */
export function makeLayer({ tile, turn }: Layer): string {
  return turn === 0 ? `${tile}` : `${tile}/${90 * turn}`;
}

export function makeStack(stack: Stack): string {
  return stack.map(makeLayer).join(' ');
}
