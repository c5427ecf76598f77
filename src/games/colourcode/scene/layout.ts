import { type Box, boxAt, type Size } from '../../../screen/box.ts';
import type { SceneOptions } from '../../../screen/scene.ts';
import { SIZE } from '../picture.ts';

export const MIN_SIZE: Size = { width: 60, height: 20 };

const STACK_COLUMNS = 9;
const ARROW_COLUMNS = 3;
/** A tile with its label: at a pixel a cell, or at two columns and a row a cell. */
const SMALL_TILE: Size = { width: SIZE, height: Math.ceil(SIZE / 2) + 1 };
const LARGE_TILE: Size = { width: 2 * SIZE, height: SIZE + 1 };

/** The scale of the two pictures and the size of the tiles, the grandest first. */
const PLANS = [
  [3, LARGE_TILE],
  [2, LARGE_TILE],
  [2, SMALL_TILE],
  [1, LARGE_TILE],
  [1, SMALL_TILE],
] as const;

export interface Layout {
  readonly target: Box;
  readonly yours: Box;
  readonly stack: Box;
  /** The row at which the hand begins. */
  readonly shelf: number;
  readonly tiles: readonly { readonly box: Box; readonly page: number }[];
  readonly pages: number;
  /** The buttons for the page before and the page after, if there are pages. */
  readonly arrows: readonly Box[];
}

/** The grandest plan that shows the whole hand. If none does, the plainest, in pages. */
export function layoutFor(tiles: number, { room, columns }: SceneOptions): Layout {
  const picturesWidth = (scale: number): number => 4 * SIZE * scale + STACK_COLUMNS + 4;
  const across = (tile: Size): number =>
    Math.max(1, Math.floor((columns - 2 * ARROW_COLUMNS) / (tile.width + 1)));
  const down = (scale: number, tile: Size): number =>
    Math.floor((room.height - SIZE * scale - 1) / (tile.height + 1));
  const [scale, tile] = PLANS.find(
    ([scale, tile]) =>
      picturesWidth(scale) <= room.width && across(tile) * down(scale, tile) >= tiles,
  ) ?? [1, SMALL_TILE];

  const pages = Math.ceil(tiles / (across(tile) * Math.max(1, down(scale, tile))));
  const perPage = Math.ceil(tiles / pages);
  const rows = Math.ceil(perPage / across(tile));
  const perRow = Math.ceil(perPage / rows);
  const side = SIZE * scale;
  const top = room.y + 1 + Math.floor((room.height - side - 1 - rows * (tile.height + 1)) / 2);
  const left = room.x + Math.floor((room.width - picturesWidth(scale)) / 2);
  const shelf = top + side + 1;

  const gap = Math.min(3, Math.floor((columns - 2 * ARROW_COLUMNS) / perRow) - tile.width);
  const handWidth = perRow * (tile.width + gap) - gap;
  const handLeft = Math.floor((columns - handWidth) / 2);
  const arrowAt = (x: number): Box => boxAt(x, shelf, ARROW_COLUMNS, rows * (tile.height + 1) - 1);
  return {
    target: boxAt(left, top, 2 * side, side),
    yours: boxAt(left + 2 * side + 2, top, 2 * side, side),
    stack: boxAt(left + 4 * side + 4, top, STACK_COLUMNS, side),
    shelf,
    tiles: Array.from({ length: tiles }, (_, at) => {
      const place = at % perPage;
      const x = handLeft + (place % perRow) * (tile.width + gap);
      const y = shelf + Math.floor(place / perRow) * (tile.height + 1);
      return { box: { x, y, ...tile }, page: Math.floor(at / perPage) };
    }),
    pages,
    arrows: pages > 1 ? [handLeft - ARROW_COLUMNS - 1, handLeft + handWidth + 1].map(arrowAt) : [],
  };
}
