import type { Colour } from '../../screen/text.ts';
import { buildPicture, CLEAR, countDifferences, type Picture, rotate } from './picture.ts';

/** Each ink's colour, by its symbol. The symbols differ in texture, for play without colour. */
export const INKS = {
  '*': 'red',
  '+': 'green',
  $: 'yellow',
  '0': 'blue',
  '=': 'cyan',
  '/': 'purple',
} as const satisfies Record<string, Colour>;
export type Ink = keyof typeof INKS;

export interface Tile {
  readonly name: string;
  readonly ink: Ink;
  /** The tile's picture after each number of quarter turns. */
  readonly faces: readonly [Picture, Picture, Picture, Picture];
}

/** Whether the cell in row `i` and column `j` is inked. Both run from 0 to 10; 5 is the middle. */
type Rule = (i: number, j: number) => boolean;

/** The colour of a picture's cell; none where it is see-through. */
export function colourOf(cell: string): Colour | undefined {
  return cell === CLEAR ? undefined : INKS[cell as Ink];
}

/** Whether a tile looks the same however it is turned. */
export function isRotationSymmetric({ faces }: Tile): boolean {
  return countDifferences(faces[0], faces[1]) === 0;
}

/** The four tiles of level 1. */
export function starterTiles(): Tile[] {
  const { abs } = Math;
  return [
    tile('floor', '*', (i) => i >= 6),
    tile('posts', '+', (_, j) => j === 3 || j === 7),
    tile('mast', '$', (i, j) => i === 3 || i === 7 || j === 5),
    tile('corners', '0', (i, j) => i + j <= 5 || i + j >= 15 || abs(i - j) >= 5),
  ];
}

/**
 * The tiles of levels 2 to 6, three to an ink. Every seed's deal rests on these rules and on
 * their order, so neither may change.
 */
export function boxTiles(): Tile[] {
  const { abs, floor, max } = Math;
  return [
    tile('wedge', '*', (i, j) => i > j),
    tile('peak', '*', (i, j) => i - 5 >= abs(j - 5)),
    tile('disc', '*', (i, j) => within(12, i - 5, j - 5)),

    tile('half', '+', (i) => i >= 6),
    tile('steps', '+', (i, j) => floor((i + 1) / 3) > floor(j / 3)),
    tile('frame', '+', (i, j) => max(abs(i - 5), abs(j - 5)) >= 4),

    tile('diamond', '$', (i, j) => abs(i - 5) + abs(j - 5) <= 4),
    tile('fan', '$', (i, j) => within(55, i, j)),
    tile('sash', '$', (i, j) => abs(i - j) <= 2),

    tile('arch', '0', (i, j) => i <= 5 && !within(12, i - 5, j - 5)),
    tile('elbow', '0', (i, j) => i >= 8 || j <= 2),
    tile('bowtie', '0', (i, j) => abs(j - 5) >= abs(i - 5) + 2),

    tile('band', '=', (i) => abs(i - 5) <= 1),
    tile('tee', '=', (i, j) => i <= 1 || abs(j - 5) <= 1),
    tile('chevron', '=', (i, j) => abs(i - 3 - abs(j - 5)) <= 1),

    tile('dome', '/', (i, j) => within(30, i - 10, j - 5)),
    tile('checks', '/', (i, j) => (i - 5) * (j - 5) > 0),
    tile('rails', '/', (_, j) => abs(j - 5) === 2 || abs(j - 5) === 3),
  ];
}

/** Whether a point lies in a circle about the origin. Whole numbers keep it exact everywhere. */
function within(radiusSquared: number, down: number, across: number): boolean {
  return down * down + across * across <= radiusSquared;
}

function tile(name: string, ink: Ink, inked: Rule): Tile {
  const upright = buildPicture((row, column) => (inked(row, column) ? ink : CLEAR));
  const quarter = rotate(upright);
  const half = rotate(quarter);
  return { name, ink, faces: [upright, quarter, half, rotate(half)] };
}
