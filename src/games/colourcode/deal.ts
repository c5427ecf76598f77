import { createRandom, type Random } from '../../base/random.ts';
import type { Design } from './course.ts';
import { type Level, levelOf } from './options.ts';
import {
  CLEAR,
  cellAt,
  countCells,
  countDifferences,
  overlay,
  type Picture,
  type Rotation,
  TURNS,
} from './picture.ts';
import { findStack } from './solver.ts';
import type { Hand } from './stack.ts';
import { boxTiles, starterTiles, type Tile } from './tiles.ts';

export interface Puzzle {
  /** Only a picture of the course has one. */
  readonly name?: string;
  readonly level: number;
  readonly hand: Hand;
  readonly target: Picture;
  /** The tiles that the target takes. No shorter stack makes it. */
  readonly needed: number;
  /** The turns that a tile may be laid at. */
  readonly turns: readonly Rotation[];
}

/** The cells that each tile must add to the picture, so that there is enough to know it by. */
export const MIN_SHOWN = 6;
/** The cells of a lower tile that other inks must hide, so that the order matters. */
const MIN_HIDDEN = 4;
/** Lone cells of ink read as noise, not as part of a shape. */
const MAX_SPECKS = 2;

/** The puzzle for a seed. Any change to what is drawn here, or when, changes every seed's deal. */
export function dealPuzzle(seed: string, level: number): Puzzle {
  const random = createRandom(seed, 'colourcode', level);
  const recipe = levelOf(level);
  if (level > 1) return { level, needed: recipe.needed, turns: TURNS, ...fromBox(random, recipe) };

  const hand = starterTiles();
  const target = overlay(random.shuffle(hand).map(({ faces }) => faces[0]));
  return { level, needed: hand.length, turns: [0], hand, target };
}

/** The puzzle for a picture of the course. */
export function designedPuzzle({ name, stack, spares, level }: Design): Puzzle {
  const names = `${stack} ${spares}`.split(/[ /]/);
  // In the box's order, as in any deal.
  const hand = boxTiles().filter((tile) => names.includes(tile.name));
  const layers = layersOf(stack, hand);
  const turns = level > 1 ? TURNS : ([0] as const);
  return { name, level, needed: layers.length, turns, hand, target: overlay(layers) };
}

/** The layers of a stack that is written with tiles' names, as `tee/180 disc`. */
export function layersOf(stack: string, tiles: readonly Tile[]): Picture[] {
  return stack.split(' ').map((layer) => {
    const [name, degrees = 0] = layer.split('/');
    const face = tiles.find((tile) => tile.name === name)?.faces[Number(degrees) / 90];
    if (!face) throw new Error(`There is no tile ${layer}.`);
    return face;
  });
}

/** The cells that the least visible layer adds to the picture. */
export function leastShown(layers: readonly Picture[]): number {
  const target = overlay(layers);
  return Math.min(
    ...layers.map((_, at) => countDifferences(target, overlay(layers.toSpliced(at, 1)))),
  );
}

/** Stacks tiles at random until they make a good puzzle. */
function fromBox(random: Random, { needed, inHand, inks }: Level): { hand: Hand; target: Picture } {
  const box = boxTiles();
  for (;;) {
    const shuffled = random.shuffle(box);
    const used = shuffled.slice(0, needed);
    if (new Set(used.map(({ ink }) => ink)).size < inks) continue;

    const layers = used.map(({ faces }) => random.pick(faces));
    const target = overlay(layers);
    if (!readsWell(target, layers)) continue;

    const spares = decoysFirst(shuffled.slice(needed), used).slice(0, inHand - needed);
    // In the box's order, which says nothing about the stack.
    const hand = box.filter((tile) => used.includes(tile) || spares.includes(tile));
    const shorter = { hand, target, height: needed - 1 };
    const unturned = { hand, target, height: needed, turns: [0] as const };
    if (!findStack(shorter) && !findStack(unturned)) return { hand, target };
  }
}

/** Spare tiles in the order they are dealt: first a rival for each ink in the picture. */
function decoysFirst(spares: readonly Tile[], used: readonly Tile[]): Tile[] {
  const alike = spares.filter(({ ink }) => used.some((tile) => tile.ink === ink));
  const rivals = alike.filter((tile) => tile === alike.find(({ ink }) => ink === tile.ink));
  return [...new Set([...rivals, ...alike, ...spares])];
}

/** Whether a picture is fair to the eye: clean shapes that overlap, each with enough in view. */
function readsWell(target: Picture, layers: readonly Picture[]): boolean {
  const hidden = (layer: Picture): number => countDifferences(target, overlay([target, layer]));
  return (
    specks(target) <= MAX_SPECKS &&
    leastShown(layers) >= MIN_SHOWN &&
    layers.slice(0, -1).every((layer) => hidden(layer) >= MIN_HIDDEN)
  );
}

/** The inked cells with none of their own ink on any side. */
function specks(picture: Picture): number {
  return countCells((row, column) => {
    const cell = cellAt(picture, row, column);
    return (
      cell !== CLEAR &&
      cell !== cellAt(picture, row - 1, column) &&
      cell !== cellAt(picture, row + 1, column) &&
      cell !== cellAt(picture, row, column - 1) &&
      cell !== cellAt(picture, row, column + 1)
    );
  });
}
