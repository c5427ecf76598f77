// What `matchbox make colourcode` says.
import { didYouMean, plural, quote } from '../../base/format.ts';
import type { StyledLine } from '../../screen/text.ts';
import { MAX_HEIGHT } from './code.ts';
import { drawFramed } from './draw.ts';
import { MIN_SHOWN } from './fairness.ts';
import type { MadePicture, StackError } from './make.ts';
import { type PlacedTile, pictureOf, tileIn } from './stack.ts';
import { boxTiles } from './tiles.ts';

const SEE_THE_BOX = "'matchbox colourcode --tiles' shows the box.";

export function madeView({ picture: { hand, stack } }: MadePicture): StyledLine[] {
  return drawFramed('Your picture', pictureOf(hand, stack), { wide: true });
}

/** Any flaw in the picture, and then a description of the puzzle that the friend will get. */
export function describeMade({ picture, stack, shortest, shown }: MadePicture): string[] {
  const box = boxTiles();
  const named = ({ tile, turn }: PlacedTile): string =>
    tileIn(box, tile).name + (turn === 0 ? '' : `/${90 * turn}`);
  const flaws = stack.flatMap((layer, at) => {
    const cells = shown[at] as number;
    if (cells === 0) return `The ${named(layer)} is hidden: the picture is the same without it.`;
    return cells < MIN_SHOWN
      ? `The ${named(layer)} adds only ${plural(cells, 'cell')}, so it will be hard to tell.`
      : [];
  });
  if (shortest.length < stack.length)
    flaws.push(`A shorter stack makes this picture: ${shortest.map(named).join(' ')}.`);
  return [
    ...(flaws.length > 0 ? flaws : ['Every tile shows, and no shorter stack makes this picture.']),
    `Par is ${plural(shortest.length, 'tile')}, which your friend must find in a hand of ${picture.hand.length}.`,
  ];
}

export function describeStackError(error: StackError): string {
  switch (error.kind) {
    case 'noTiles':
      return `Name the tiles, bottom first:\n  matchbox make colourcode tee/180 disc\n${SEE_THE_BOX}`;
    case 'tooTall':
      return `A stack of ${error.tiles} tiles is too tall: it can have at most ${MAX_HEIGHT}.`;
    case 'notInBox': {
      const names = boxTiles().map(({ name }) => name);
      return `There is no tile ${quote(error.typed)}.${didYouMean(error.typed, names)}\n${SEE_THE_BOX}`;
    }
    case 'notAQuarter':
      return `Tiles turn by quarters, with /90, /180 or /270, not as in ${quote(error.typed)}.`;
    case 'usedTwice':
      return `The ${error.name} is used twice. The box has only one of each tile.`;
  }
}
