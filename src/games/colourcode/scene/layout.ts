import { type Box, boxAt, type Size } from '../../../screen/box.ts';
import type { SceneOptions } from '../../../screen/scene.ts';
import { pictureSize } from './pictures.ts';

export const MIN_SIZE: Size = { width: 60, height: 20 };

const STACK_COLUMNS = 11;
const ARROW_COLUMNS = 3;
const PACKED_COLUMNS = 80;

/** The scale of the two pictures, that of the tiles, and the rows between them, largest first. */
const PLANS = [
  [6, 3, 1],
  [6, 2, 1],
  [5, 2, 1],
  [4, 2, 1],
  [3, 2, 1],
  [4, 1, 1],
  [3, 1, 1],
  [2, 2, 1],
  [2, 1, 1],
  [2, 1, 0],
] as const;

export interface TilePlace {
  readonly box: Box;
  readonly page: number;
  /** Where the label goes, if it does not fill the box's last row. */
  readonly tag?: Box;
}

export interface Layout {
  readonly target: Box;
  readonly yours: Box;
  readonly stack: Box;
  /** The row at which the hand begins. A hand at the very top leaves no room for the side panel. */
  readonly handRow: number;
  readonly tiles: readonly TilePlace[];
  readonly pages: number;
  /** The buttons for the page before and the page after, if there are pages. */
  readonly arrows: readonly Box[];
}

/** A plan's sizes. A tile's includes the row for its label. */
function sizesOf([scale, tileScale, spacing]: readonly [number, number, number]): [
  picture: Size,
  tile: Size,
  spacing: number,
] {
  const tile = pictureSize(tileScale);
  return [pictureSize(scale), { ...tile, height: tile.height + 1 }, spacing];
}

/** Uses the largest plan that shows the whole hand. If none does, the hand is split into pages. */
export function layoutFor(tiles: number, { room, columns, pixels }: SceneOptions): Layout {
  const picturesWidth = (picture: Size): number => 2 * picture.width + STACK_COLUMNS + 4;
  const fitAcross = (width: number, tile: Size): number =>
    Math.max(1, Math.floor((width + 1) / (tile.width + 1)));
  const down = (picture: Size, tile: Size, spacing: number): number =>
    Math.floor((room.height - picture.height - 1) / (tile.height + spacing));
  // At an odd scale a cell ends half way down a row, which only half blocks can show.
  const whole = PLANS.filter((plan) => pixels || (plan[0] % 2 === 0 && plan[1] !== 3))
    .map(sizesOf)
    .find(
      ([picture, tile, spacing]) =>
        picturesWidth(picture) <= room.width &&
        fitAcross(columns, tile) * down(picture, tile, spacing) >= tiles,
    );
  const [picture, tile, spacing] = whole ?? sizesOf([2, 1, 1]);
  const width = whole ? columns : columns - 2 * ARROW_COLUMNS - 2;
  const across = fitAcross(width, tile);
  const pitch = tile.height + spacing;

  const pages = Math.ceil(tiles / (across * Math.max(1, down(picture, tile, spacing))));
  const perPage = Math.ceil(tiles / pages);
  const rows = Math.ceil(perPage / across);
  const perRow = Math.ceil(perPage / rows);
  const top = room.y + 1 + Math.floor((room.height - picture.height - 1 - rows * pitch) / 2);
  const left = room.x + Math.ceil((room.width - picturesWidth(picture)) / 2);
  const handRow = top + picture.height + spacing;

  const gap = Math.min(3, Math.floor((width + 1) / perRow) - tile.width);
  const handWidth = perRow * (tile.width + gap) - gap;
  const handLeft = Math.floor((columns - handWidth) / 2);
  const arrowAt = (x: number): Box => boxAt(x, handRow, ARROW_COLUMNS, rows * pitch - 1);
  return {
    target: { x: left, y: top, ...picture },
    yours: { x: left + picture.width + 2, y: top, ...picture },
    stack: boxAt(left + 2 * picture.width + 4, top, STACK_COLUMNS, picture.height),
    handRow,
    tiles: Array.from({ length: tiles }, (_, at) => {
      const place = at % perPage;
      const x = handLeft + (place % perRow) * (tile.width + gap);
      const y = handRow + Math.floor(place / perRow) * pitch;
      return { box: { x, y, ...tile }, page: Math.floor(at / perPage) };
    }),
    pages,
    arrows: pages > 1 ? [handLeft - ARROW_COLUMNS - 1, handLeft + handWidth + 1].map(arrowAt) : [],
  };
}

/**
 * Up to nine tiles on one page of the smallest window: five under the pictures, and four in the
 * side panel's place. Undefined for a larger hand.
 */
export function packedLayout(tiles: number, { room, columns }: SceneOptions): Layout | undefined {
  if (tiles > 9) return undefined;
  const [picture, tile] = sizesOf([2, 1, 0]);
  const left = Math.floor((columns - PACKED_COLUMNS) / 2);
  const top = room.y + Math.floor((room.height - MIN_SIZE.height) / 2);
  const under = tiles - 4;
  const placeOf = (at: number): TilePlace => {
    const [across, down] = [(at - under) % 2, Math.floor((at - under) / 2)];
    const box =
      at < under
        ? { x: left + at * (tile.width + 1), y: top + picture.height + 2, ...tile }
        : {
            x: left + PACKED_COLUMNS - tile.width - (1 - across) * (tile.width + 1),
            y: top + down * tile.height,
            ...tile,
          };
    // The fifth tile's corner covers the start of the eighth tile's label.
    const isCut = tiles === 9 && at === 7;
    const tag = isCut ? boxAt(box.x + 3, box.y + box.height - 1, box.width - 2) : undefined;
    return { box, page: 0, tag };
  };
  return {
    target: { x: left, y: top + 1, ...picture },
    yours: { x: left + picture.width + 1, y: top + 1, ...picture },
    stack: boxAt(left + 2 * picture.width + 2, top + 1, STACK_COLUMNS, picture.height),
    handRow: room.y,
    tiles: Array.from({ length: tiles }, (_, at) => placeOf(at)),
    pages: 1,
    arrows: [],
  };
}
