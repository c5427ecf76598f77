// Turns a stack that a player has chosen from the box into a puzzle for a friend.
import { createRandom } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { MAX_HEIGHT, type OwnPicture } from './code.ts';
import { handFor } from './deal.ts';
import { cellsShown } from './fairness.ts';
import { TURNS } from './picture.ts';
import { findStack } from './solver.ts';
import {
  containsTile,
  type Hand,
  type PlacedTile,
  pictureOf,
  rotatedPicture,
  type Stack,
  tileIn,
} from './stack.ts';
import { boxTiles } from './tiles.ts';

/** The tiles in the friend's hand, for a picture of one tile, of two, and so on. */
const HAND_SIZES = [3, 4, 6, 6, 8, 8];

export type StackError =
  | { kind: 'noTiles' }
  | { kind: 'tooTall'; tiles: number }
  | { kind: 'notInBox' | 'notAQuarter'; typed: string }
  | { kind: 'usedTwice'; name: string };

export interface MadePicture {
  readonly picture: OwnPicture;
  /** The maker's stack, and the fewest tiles that make its picture, by their numbers in the box. */
  readonly stack: Stack;
  readonly shortest: Stack;
  /** For each of the maker's tiles, how many cells would change without it. */
  readonly shown: readonly number[];
}

/** Tiles are given bottom first, each by its name or number in the box, as `tee/180` or `14/180`. */
export function makePicture(words: readonly string[]): Result<MadePicture, StackError> {
  const box = boxTiles();
  const parsed = parseStack(words, box);
  if (!parsed.ok) return parsed;
  const stack = parsed.value;
  const shortest = shorten(stack, box);
  const used = shortest.map(({ tile }) => tileIn(box, tile));
  // Seeded by the picture, so that a stack always gets the same code.
  const spares = createRandom(pictureOf(box, stack).join(''), 'decoys').shuffle(box);
  const others = spares.filter((tile) => !used.includes(tile));
  const hand = handFor(used, others, HAND_SIZES[used.length - 1] as number, box);
  const inHand = shortest.map(({ tile, turn }) => ({
    tile: hand.indexOf(tileIn(box, tile)) + 1,
    turn,
  }));
  const shown = cellsShown(stack.map((layer) => rotatedPicture(box, layer)));
  return ok({ picture: { hand, stack: inHand }, stack, shortest, shown });
}

function parseStack(words: readonly string[], box: Hand): Result<Stack, StackError> {
  if (words.length === 0) return err({ kind: 'noTiles' });
  if (words.length > MAX_HEIGHT) return err({ kind: 'tooTall', tiles: words.length });
  const stack: PlacedTile[] = [];
  for (const typed of words) {
    const [word = '', ...degrees] = typed.toLowerCase().split('/');
    const tile = 1 + box.findIndex(({ name }, at) => word === name || word === `${at + 1}`);
    if (tile === 0) return err({ kind: 'notInBox', typed: word || typed });
    const turn = degrees.length === 0 ? 0 : TURNS.find((by) => `${90 * by}` === degrees.join('/'));
    if (turn === undefined) return err({ kind: 'notAQuarter', typed });
    if (containsTile(stack, tile)) return err({ kind: 'usedTwice', name: tileIn(box, tile).name });
    stack.push({ tile, turn });
  }
  return ok(stack);
}

/** The game judges only a full stack, so a puzzle must take the fewest tiles that make it. */
function shorten(stack: Stack, box: Hand): Stack {
  const shorter = findStack({ hand: box, target: pictureOf(box, stack), height: stack.length - 1 });
  return shorter ? shorten(shorter, box) : stack;
}
