import { plural } from '../../../base/format.ts';
import { type Box, boxAt, rowOf } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import { type CellStyle, HIGHLIGHT } from '../../../screen/paint.ts';
import type { Hotspot, Scene, SceneOptions } from '../../../screen/scene.ts';
import { countDifferences, SIZE, TURNS } from '../picture.ts';
import { type State, tileAsHeld } from '../rules.ts';
import {
  containsTile,
  formatPlacedTile,
  type PlacedTile,
  pictureOf,
  rotatedPicture,
  tileIn,
} from '../stack.ts';
import { describeTile } from '../text.ts';
import { colourOf, isRotationSymmetric } from '../tiles.ts';
import { type Layout, layoutFor, MIN_SIZE } from './layout.ts';
import { drawLarge, drawSmall } from './pictures.ts';

/** A tile of the hand, as it is shown and would be laid. */
interface TileSpot extends Hotspot {
  readonly layer: PlacedTile;
  readonly laid: boolean;
}

export function scene(state: State, stage: SceneOptions<State>): Scene {
  const { puzzle, stack, status } = state;
  const layout = layoutFor(puzzle.hand.length, stage);
  const tiles = layout.tiles.map((place, at) => ({
    ...place,
    ...tileSpot(state, at + 1, stage.hint),
  }));
  const page = Math.min(stage.page, layout.pages - 1);
  const arrows = layout.arrows.map((box, side) => ({
    id: side === 0 ? '◀' : '▶',
    box,
    toPage: (page + (side === 0 ? layout.pages - 1 : 1)) % layout.pages,
  }));
  const act = stack.length > 0 ? 'lift' : undefined;
  const pointedTile = (pointed: string | undefined): TileSpot | undefined =>
    status === 'playing' ? tiles.find(({ id }) => id === pointed) : undefined;

  return {
    minSize: MIN_SIZE,
    spots: [...tiles, { id: 'yours', box: layout.yours, act, key: 'backspace' }, ...arrows],
    fullWidthFromRow: layout.shelf,
    caption: (pointed) => captionOf(state, pointedTile(pointed)),
    draw(canvas, pointed) {
      drawTitle(canvas, layout.target, 'Target', {});
      drawLarge(canvas, layout.target, puzzle.target, { pixels: stage.pixels });
      drawYours(
        canvas,
        layout.yours,
        state,
        pointedTile(pointed),
        pointed === 'yours',
        stage.pixels,
      );
      drawStack(canvas, layout, state);
      for (const tile of tiles.filter((spot) => spot.page === page)) {
        drawTile(canvas, tile, state, tile.id === pointed, stage.pixels);
      }
      for (const { id, box } of arrows) {
        const middle = rowOf(box, Math.floor(box.height / 2) - 1);
        label(
          canvas,
          middle,
          ` ${id} `,
          id === pointed ? HIGHLIGHT : { foreground: 'accent', background: 'glass' },
        );
        label(canvas, rowOf(middle, 1), `${page + 1}/${layout.pages}`, { foreground: 'grey' });
      }
    },
  };
}

/** A click lays a free tile as it is shown, and takes the top one back. A hint shows its own turn. */
function tileSpot(state: State, tile: number, hint: string | undefined): Omit<TileSpot, 'box'> {
  const { puzzle, stack } = state;
  const id = `tile ${tile}`;
  const laid = stack.find((layer) => layer.tile === tile);
  if (laid) return { id, layer: laid, laid: true, act: laid === stack.at(-1) ? 'lift' : undefined };
  const hinted = TURNS.map((turn) => ({ tile, turn })).find(
    (layer) => formatPlacedTile(layer) === hint,
  );
  const layer = hinted ?? tileAsHeld(state, tile);
  const turns = puzzle.turns.length > 1 && !isRotationSymmetric(tileIn(puzzle.hand, tile));
  const other = turns ? { act: `turn ${tile}`, word: 'Turn' } : undefined;
  return { id, layer, laid: false, act: formatPlacedTile(layer), other };
}

/** The stack so far, with the tile that is pointed at tried on top; or the last wrong stack. */
function drawYours(
  canvas: Canvas,
  box: Box,
  { puzzle: { hand, target }, stack, wrong, status }: State,
  pointed: TileSpot | undefined,
  lit: boolean,
  pixels: boolean,
): void {
  // The pointer is still on the tile that made the stack wrong, and must not hide the marks.
  const justLaid = pointed?.layer.tile === wrong?.at(-1)?.tile;
  if (pointed && !pointed.laid && !justLaid) {
    drawTitle(canvas, box, `Yours, trying ${formatPlacedTile(pointed.layer)}`, {
      foreground: 'accent',
    });
    drawLarge(canvas, box, pictureOf(hand, [...stack, pointed.layer]), { pixels });
  } else if (wrong) {
    const picture = pictureOf(hand, wrong);
    const title = `✗ ${plural(countDifferences(picture, target), 'cell')} wrong`;
    drawTitle(canvas, box, title, lit ? HIGHLIGHT : { foreground: 'orange' });
    drawLarge(canvas, box, picture, { pixels, against: target });
  } else {
    const title =
      status === 'won' ? '✓ Correct' : lit && stack.length > 0 ? 'Lift the top tile' : 'Yours';
    drawTitle(canvas, box, title, lit ? HIGHLIGHT : {});
    drawLarge(canvas, box, pictureOf(hand, stack), { pixels });
  }
}

function drawTitle(canvas: Canvas, picture: Box, title: string, pen: CellStyle): void {
  const above = boxAt(picture.x, picture.y - 1, picture.width);
  label(canvas, above, ` ${title} `, { bold: true, ...pen }, 'centre');
}

/** A slot for each tile that the picture takes, the bottom one lowest. */
function drawStack(canvas: Canvas, layout: Layout, { puzzle, stack }: State): void {
  drawTitle(canvas, rowOf(layout.stack, 1 - 2 * puzzle.needed), 'Stack', {});
  for (let level = 0; level < puzzle.needed; level++) {
    const slot = rowOf(layout.stack, -1 - 2 * level);
    const layer = stack[level];
    const tile = layer && tileIn(puzzle.hand, layer.tile);
    canvas.fill(slot, (tile && colourOf(tile.ink)) ?? 'glass');
    const text = layer && tile ? tagFor(layer, tile.name, slot) : '·';
    label(canvas, slot, text, { foreground: layer ? 'night' : 'dim', bold: true }, 'centre');
  }
}

function drawTile(
  canvas: Canvas,
  spot: TileSpot,
  { puzzle }: State,
  lit: boolean,
  pixels: boolean,
): void {
  const { box, layer, laid } = spot;
  const { name } = tileIn(puzzle.hand, layer.tile);
  const picture = { ...box, height: box.height - 1 };
  const draw = picture.height < SIZE ? drawSmall : drawLarge;
  draw(canvas, picture, rotatedPicture(puzzle.hand, layer), { pixels, faded: laid });
  const tag = rowOf(box, -1);
  if (lit) canvas.fill(tag, 'accent');
  const text = tagFor(layer, laid ? 'laid' : name, tag);
  label(canvas, tag, text, lit ? HIGHLIGHT : { foreground: laid ? 'grey' : 'text' }, 'centre');
}

/** What lays a tile, and a word about it if there is room. */
function tagFor(layer: PlacedTile, word: string, { width }: Box): string {
  const whole = `${formatPlacedTile(layer)} ${word}`;
  return whole.length > width ? formatPlacedTile(layer) : whole;
}

function captionOf(state: State, tile: TileSpot | undefined): string {
  if (state.status !== 'playing') return '';
  const lift = state.stack.length > 0 ? ' Backspace lifts the top tile.' : '';
  if (!tile || containsTile(state.stack, tile.layer.tile)) {
    return `Pick the ${state.stack.length === 0 ? 'bottom' : 'next'} tile.${lift}`;
  }
  return `Lay ${describeTile(state, tile.layer)}?${lift}`;
}
