import { type Box, boxAt, type Size } from '../../../screen/box.ts';
import type { SceneOptions } from '../../../screen/scene.ts';
import { HALF_SIZE, SIZE } from '../picture.ts';

export const MIN_SIZE: Size = { width: 60, height: 20 };

const STACK_COLUMNS = 11;
const ARROW_COLUMNS = 3;
/** A tile with its label: at a pixel a cell, or at two columns and a row a cell. */
const SMALL_TILE: Size = { width: SIZE, height: HALF_SIZE + 1 };
const LARGE_TILE: Size = { width: 2 * SIZE, height: SIZE + 1 };

/** The scale of the two pictures, the size of the tiles and the rows between them, largest first. */
const PLANS = [
  [3, LARGE_TILE, 1],
  [2, LARGE_TILE, 1],
  [2, SMALL_TILE, 1],
  [1, LARGE_TILE, 1],
  [1, SMALL_TILE, 1],
  [1, SMALL_TILE, 0],
] as const;

export interface Layout {
  readonly target: Box;
  readonly yours: Box;
  readonly stack: Box;
  /** The row at which the hand begins. */
  readonly handRow: number;
  readonly tiles: readonly { readonly box: Box; readonly page: number }[];
  readonly pages: number;
  /** The buttons for the page before and the page after, if there are pages. */
  readonly arrows: readonly Box[];
}

/** The largest plan that shows the whole hand. If none does, the smallest, in pages. */
export function layoutFor(tiles: number, { room, columns }: SceneOptions): Layout {
  const picturesWidth = (scale: number): number => 4 * SIZE * scale + STACK_COLUMNS + 4;
  const fitAcross = (width: number, tile: Size): number =>
    Math.max(1, Math.floor((width + 1) / (tile.width + 1)));
  const down = (scale: number, tile: Size, spacing: number): number =>
    Math.floor((room.height - SIZE * scale - 1) / (tile.height + spacing));
  const whole = PLANS.find(
    ([scale, tile, spacing]) =>
      picturesWidth(scale) <= room.width &&
      fitAcross(columns, tile) * down(scale, tile, spacing) >= tiles,
  );
  const [scale, tile, spacing] = whole ?? [1, SMALL_TILE, 1];
  const width = whole ? columns : columns - 2 * ARROW_COLUMNS - 2;
  const across = fitAcross(width, tile);
  const pitch = tile.height + spacing;

  const pages = Math.ceil(tiles / (across * Math.max(1, down(scale, tile, spacing))));
  const perPage = Math.ceil(tiles / pages);
  const rows = Math.ceil(perPage / across);
  const perRow = Math.ceil(perPage / rows);
  const side = SIZE * scale;
  const top = room.y + 1 + Math.floor((room.height - side - 1 - rows * pitch) / 2);
  const left = room.x + Math.ceil((room.width - picturesWidth(scale)) / 2);
  const handRow = top + side + spacing;

  const gap = Math.min(3, Math.floor((width + 1) / perRow) - tile.width);
  const handWidth = perRow * (tile.width + gap) - gap;
  const handLeft = Math.floor((columns - handWidth) / 2);
  const arrowAt = (x: number): Box => boxAt(x, handRow, ARROW_COLUMNS, rows * pitch - 1);
  return {
    target: boxAt(left, top, 2 * side, side),
    yours: boxAt(left + 2 * side + 2, top, 2 * side, side),
    stack: boxAt(left + 4 * side + 4, top, STACK_COLUMNS, side),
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
