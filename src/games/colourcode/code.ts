// A player's own picture as a code. The order of the fields must never change.
import type { Result } from '../../base/result.ts';
import { type Field, formatCode, parseCode, readSubset, subsetField } from '../code.ts';
import type { OptionError } from '../options.ts';
import { type Rotation, TURNS } from './picture.ts';
import type { Hand, Stack } from './stack.ts';
import { boxTiles } from './tiles.ts';

/** The tallest stack that the game has room to show. */
export const MAX_HEIGHT = 6;

/** A hand in the box's order, and a stack of it that makes the picture. */
export interface OwnPicture {
  readonly hand: Hand;
  readonly stack: Stack;
}

export function pictureCode({ hand, stack }: OwnPicture): string {
  const names = (tiles: Hand): string[] => tiles.map(({ name }) => name);
  return formatCode('colourcode', [
    [stack.length - 1, MAX_HEIGHT],
    subsetField(names(boxTiles()), names(hand)),
    ...stack.flatMap(({ tile, turn }): Field[] => [
      [tile - 1, hand.length],
      [turn, TURNS.length],
    ]),
  ]);
}

export function parsePictureCode(typed: string): Result<OwnPicture, OptionError> {
  return parseCode(typed, 'colourcode', (next) => {
    const length = next(MAX_HEIGHT) + 1;
    const hand = readSubset(boxTiles(), next);
    if (hand.length === 0) return undefined;
    const stack = Array.from({ length }, () => ({
      tile: next(hand.length) + 1,
      turn: next(TURNS.length) as Rotation,
    }));
    return new Set(stack.map(({ tile }) => tile)).size === length ? { hand, stack } : undefined;
  });
}
