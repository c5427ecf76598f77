import { plural } from '../../../base/format.ts';
import { type Box, boxAt, inset, rowOf } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import { type CellStyle, HIGHLIGHT } from '../../../screen/paint.ts';
import type { Hotspot, Scene, SceneOptions } from '../../../screen/scene.ts';
import { countDifferences, type Picture, SIZE } from '../picture.ts';
import { play, type State, slotsOf } from '../rules.ts';
import { fromSlots, slotOf } from '../slots.ts';
import { formatPlacedTile, type PlacedTile, pictureOf, rotatedPicture, tileIn } from '../stack.ts';
import { colourOf } from '../tiles.ts';
import {
  actOf,
  type Choice,
  captionOf,
  markedSlot,
  moveIn,
  parsePicked,
  type Spot,
  slotSpot,
  tileSpot,
} from './hotspots.ts';
import { layoutFor, MIN_SIZE, packedLayout, type TilePlace } from './layout.ts';
import { drawLarge, drawSmall } from './pictures.ts';

type PlacedSpot = Spot & Pick<Hotspot, 'box' | 'page' | 'key'> & Pick<TilePlace, 'tag'>;

export function scene(state: State, stage: SceneOptions<State>): Scene {
  const { puzzle, status } = state;
  const usual = layoutFor(puzzle.hand.length, stage);
  // Keep the side panel when it shows a chapter's idea or the attempts left.
  const needsPanel = puzzle.name || state.maxAttempts || status !== 'playing';
  const layout =
    (usual.pages > 1 && !needsPanel && packedLayout(puzzle.hand.length, stage)) || usual;
  // Without the side panel, nothing else counts the attempts.
  const stackTitle = layout === usual ? 'Stack' : `Attempt ${state.attempts}`;
  const filled = slotsOf(state);
  const picked = parsePicked(filled, stage.selected);
  const tiles = layout.tiles.map((place, at) => ({
    ...place,
    ...tileSpot(state, at + 1, picked, moveIn(stage.hint)),
  }));
  const slots = filled.map((_, at) => ({
    box: rowOf(layout.stack, -1 - 2 * at),
    ...slotSpot(state, at + 1, picked),
  }));
  const lastMove = moveIn(stage.lastMove);
  const lastTile = lastMove && 'turn' in lastMove ? lastMove.tile : undefined;
  // The stack grows downwards, so the lowest tile is usually the latest.
  const lifted =
    filled[picked.slot - 1] ??
    filled.find((placed) => placed && placed.tile === lastTile) ??
    filled.find(Boolean);
  const yours: PlacedSpot = {
    id: 'yours',
    box: layout.yours,
    isPicked: false,
    click: lifted && { kind: 'take', tile: lifted.tile },
    key: 'backspace',
  };
  // In a larger hand a digit may begin a longer number, so it is typed in the command box.
  const digits = (tiles.length > 9 ? [] : tiles).map(
    ({ click }, at): PlacedSpot => ({
      id: `key ${at + 1}`,
      key: `${at + 1}`,
      box: boxAt(0, 0, 0),
      isPicked: false,
      click,
    }),
  );
  const page = Math.min(stage.page, layout.pages - 1);
  const arrows = layout.arrows.map((box, side) => ({
    id: side === 0 ? '◀' : '▶',
    box,
    toPage: (page + (side === 0 ? layout.pages - 1 : 1)) % layout.pages,
  }));
  const spotAt = (pointed: string | undefined): Spot | undefined =>
    status === 'playing' ? [...tiles, ...slots].find(({ id }) => id === pointed) : undefined;

  return {
    minSize: MIN_SIZE,
    hotspots: [
      ...[...tiles, ...slots, yours, ...digits].map((spot) => toHotspot(spot, state, lastTile)),
      ...arrows,
    ],
    fullWidthFromRow: layout.handRow,
    captionReplacesGuide: true,
    caption: (pointed) =>
      pointed === 'yours' && lifted && status === 'playing'
        ? `Lift tile ${lifted.tile}? Backspace does that too.`
        : captionOf(state, picked, spotAt(pointed)),
    draw(canvas, pointed) {
      const { pixels } = stage;
      drawTitle(canvas, layout.target, 'Target', {});
      drawLarge(canvas, layout.target, puzzle.target, { pixels });
      const tried = stage.isUntouched ? undefined : spotAt(pointed)?.click;
      drawYours(canvas, layout.yours, state, tried, pointed === 'yours', pixels);
      drawTitle(canvas, inset(rowOf(layout.stack, 1 - 2 * puzzle.needed), -1, 0), stackTitle, {});
      const next = markedSlot(state, picked, moveIn(stage.hint));
      for (const [at, slot] of slots.entries())
        drawSlot(canvas, slot, state, slot.id === pointed, at + 1 === next);
      for (const tile of tiles.filter((spot) => spot.page === page))
        drawTile(canvas, tile, state, tile.id === pointed, pixels);
      for (const { id, box } of arrows) {
        const middle = rowOf(box, Math.floor(box.height / 2) - 1);
        label(
          canvas,
          middle,
          ` ${id} `,
          id === pointed ? HIGHLIGHT : { foreground: 'accent', background: 'glass' },
        );
        label(canvas, rowOf(middle, 1), `${page + 1}/${layout.pages}`, { foreground: 'grey' });
        if (id === '▶') label(canvas, rowOf(middle, 2), 'Tab', { foreground: 'accent' });
      }
    },
  };
}

function toHotspot(
  { id, box, page, key, placed, click, turn }: PlacedSpot,
  state: State,
  lastTile: number | undefined,
): Scene['hotspots'][number] {
  if (state.status !== 'playing') return { id, box, page, key };
  const other = turn && { act: actOf(turn, state), word: 'Turn' };
  const holdsLastMove = placed !== undefined && placed.tile === lastTile;
  return { id, box, page, key, act: click && actOf(click, state), other, holdsLastMove };
}

/** Draws the stack, or a preview of picking the pointed hotspot. A wrong stack is marked. */
function drawYours(
  canvas: Canvas,
  box: Box,
  state: State,
  pointed: Choice | undefined,
  lit: boolean,
  pixels: boolean,
): void {
  const { hand, target } = state.puzzle;
  const pictureIn = (shown: State): Picture => pictureOf(hand, fromSlots(slotsOf(shown)).stack);
  const picture = pictureIn(state);
  const tried = pointed && 'turn' in pointed ? pointed : undefined;
  const played = tried && play(state, tried);
  if (tried && played?.ok) {
    drawTitle(canvas, box, `Yours, trying ${formatPlacedTile(tried)}`, { foreground: 'accent' });
    drawLarge(canvas, box, pictureIn(played.value.state), { pixels });
  } else if (state.wrong) {
    const title = `✗ ${plural(countDifferences(picture, target), 'cell')} wrong`;
    drawTitle(canvas, box, title, lit ? HIGHLIGHT : { foreground: 'orange' });
    drawLarge(canvas, box, picture, { pixels, against: target });
  } else {
    drawTitle(canvas, box, state.status === 'won' ? '✓ Correct' : 'Yours', lit ? HIGHLIGHT : {});
    drawLarge(canvas, box, picture, { pixels });
  }
}

function drawTitle(canvas: Canvas, picture: Box, title: string, pen: CellStyle): void {
  const above = boxAt(picture.x, picture.y - 1, picture.width);
  label(canvas, above, ` ${title} `, { bold: true, ...pen }, 'centre');
}

/** `▶` marks the slot that the next tile goes in, `◀` the cursor's, and brackets the picked one. */
function drawSlot(
  canvas: Canvas,
  spot: PlacedSpot,
  { puzzle }: State,
  lit: boolean,
  isNext: boolean,
): void {
  const { id, box, placed, isPicked } = spot;
  const inside = inset(box, 1, 0);
  const tile = placed && tileIn(puzzle.hand, placed.tile);
  canvas.fill(inside, lit ? 'accent' : ((tile && colourOf(tile.ink)) ?? 'glass'));
  const text = placed && tile ? tagFor(placed, tile.name, inside) : id;
  const pen: CellStyle = tile ? { foreground: 'night', bold: true } : { foreground: 'dim' };
  label(canvas, inside, text, lit ? HIGHLIGHT : pen, 'centre');
  const mark: CellStyle = { foreground: 'accent', bold: true };
  if (isPicked || isNext) label(canvas, box, isPicked ? '[' : '▶', mark);
  if (isPicked || lit) label(canvas, box, isPicked ? ']' : '◀', mark, 'right');
}

function drawTile(
  canvas: Canvas,
  { box, placed, isPicked, tag = rowOf(box, -1) }: PlacedSpot,
  state: State,
  lit: boolean,
  pixels: boolean,
): void {
  if (!placed) return;
  const { hand } = state.puzzle;
  const laid = slotOf(slotsOf(state), placed.tile) > 0;
  const picture = { ...box, height: box.height - 1 };
  const draw = picture.height < SIZE ? drawSmall : drawLarge;
  draw(canvas, picture, rotatedPicture(hand, placed), { pixels, faded: laid });
  if (lit) canvas.fill(tag, 'accent');
  const { name } = tileIn(hand, placed.tile);
  // The slot shows the turn of a laid tile, which leaves room for its name here.
  const named = laid
    ? `(${tagFor({ ...placed, turn: 0 }, name, inset(tag, 1, 0))})`
    : tagFor(placed, name, tag);
  const text = isPicked ? `[${formatPlacedTile(placed)}]` : named;
  label(canvas, tag, text, lit ? HIGHLIGHT : { foreground: laid ? 'grey' : 'text' }, 'centre');
}

/** The move that lays a tile, followed by `word` if there is room. */
function tagFor(layer: PlacedTile, word: string, { width }: Box): string {
  const whole = `${formatPlacedTile(layer)} ${word}`;
  return whole.length > width ? formatPlacedTile(layer) : whole;
}
