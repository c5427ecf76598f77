import { createRandom, type Random } from '../../base/random.ts';
import { type Cells, inkedCells } from './cells.ts';
import type { OwnPicture } from './code.ts';
import type { Design } from './course.ts';
import { greedyMayWin } from './difficulty.ts';
import { readsWell, visiblePatches } from './fairness.ts';
import { type Level, levelOf } from './options.ts';
import { overlay, type Picture, type Rotation, TURNS } from './picture.ts';
import { findStack, piecesOf } from './solver.ts';
import { type Hand, pictureOf } from './stack.ts';
import { boxTiles, starterTiles, type Tile } from './tiles.ts';

export interface Puzzle {
  /** Only a picture of the course has a name. */
  readonly name?: string;
  /** Set for a ladder puzzle or a player's puzzle, whose `level` is only the nearest level. */
  readonly kind?: 'rated' | 'own';
  readonly level: number;
  readonly hand: Hand;
  readonly target: Picture;
  /** How many tiles the target takes. No shorter stack makes it. */
  readonly needed: number;
  /** The turns that a tile may be laid at. */
  readonly turns: readonly Rotation[];
}

/** The puzzle for a seed. Any change to what is drawn here, or when, changes every seed's deal. */
export function dealPuzzle(seed: string, level: number): Puzzle {
  const random = createRandom(seed, 'colourcode', level);
  const recipe = levelOf(level);
  if (level > 1)
    return { level, needed: recipe.needed, turns: TURNS, ...fromBox(random, recipe).next().value };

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

/** The puzzle for a picture that a player made. */
export function ownPuzzle({ hand, stack }: OwnPicture, level: number): Puzzle {
  const target = pictureOf(hand, stack);
  return { kind: 'own', level, needed: stack.length, turns: TURNS, hand, target };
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

/** Stacks tiles at random, and gives each stack that makes a good puzzle. */
export function* fromBox(
  random: Random,
  { needed, inHand, inks, defeatsGreedy }: Level,
): Generator<Pick<Puzzle, 'hand' | 'target'>, never> {
  const box = boxTiles();
  const inked = new Map(box.flatMap(({ faces }) => faces.map((face) => [face, inkedCells(face)])));
  const cellsOf = (face: Picture): Cells => inked.get(face) as Cells;
  for (;;) {
    const shuffled = random.shuffle(box);
    const used = shuffled.slice(0, needed);
    if (new Set(used.map(({ ink }) => ink)).size < inks) continue;

    const faces = used.map((tile) => random.pick(tile.faces));
    const layers = used.map(({ ink }, at) => ({ ink, cells: cellsOf(faces[at] as Picture) }));
    if (!readsWell(layers)) continue;

    const hand = handFor(used, shuffled.slice(needed), inHand, box);
    if (defeatsGreedy) {
      const pieces = piecesOf(hand, TURNS, visiblePatches(layers), cellsOf);
      const goal = layers.reduce((all, { cells }) => all | cells, 0n);
      if (greedyMayWin(pieces, goal, needed)) continue;
    }
    const target = overlay(faces);
    const shorter = { hand, target, height: needed - 1 };
    const unturned = { hand, target, height: needed, turns: [0] as const };
    if (!findStack(shorter) && !findStack(unturned)) yield { hand, target };
  }
}

/**
 * * The picture's tiles and enough spares to fill the hand: first a spare of each ink in the
 * * picture. The hand is in the box's order, which says nothing about the stack.
 */
export function handFor(used: Hand, spares: Hand, size: number, box: Hand): Hand {
  const alike = spares.filter(({ ink }) => used.some((tile) => tile.ink === ink));
  const rivals = alike.filter((tile) => tile === alike.find(({ ink }) => ink === tile.ink));
  const chosen = [...new Set([...used, ...rivals, ...alike, ...spares])].slice(0, size);
  return box.filter((tile) => chosen.includes(tile));
}
