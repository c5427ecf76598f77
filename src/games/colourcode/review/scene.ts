import { type Box, boxAt, centred, fits, rowOf, type Size } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import { type Marks, playedSign, SIGNS, type Sign } from '../../reviewer.ts';
import { formatMove, type Move } from '../moves.ts';
import { SIZE } from '../picture.ts';
import type { State } from '../rules.ts';
import { drawLarge, drawSmall } from '../scene/pictures.ts';
import {
  containsTile,
  formatPlacedTile,
  type PlacedTile,
  rotatedPicture,
  type Stack,
} from '../stack.ts';
import { shownStack, stateAfter, type TileVerdict, tileOf } from './judge.ts';
import { pictureAfter } from './view.ts';

const LIST_COLUMNS = 12;
/** A small tile and the label under it. */
const TILE: Size = { width: SIZE, height: Math.ceil(SIZE / 2) + 1 };

interface ShownTile {
  readonly placed?: PlacedTile;
  readonly sign: Sign;
  readonly word: string;
}

/** The target, the picture that the move made, its layers, and the tiles compared. */
export function markedScene(
  state: State,
  marks: Marks<Move, TileVerdict>,
  { room, pixels }: SceneOptions<State>,
): Scene {
  const { hand, target } = state.puzzle;
  const { played, verdict } = marks;
  const side = [3 * SIZE, 2 * SIZE].find((each) => fits(sizeOf(each), room)) ?? SIZE;
  const whole = centred(sizeOf(side), room);
  const frameAt = (column: number): Box =>
    boxAt(whole.x + 1 + column * (2 * side + 2), whole.y + 1, 2 * side, side);
  const shown = stateAfter(state, played);
  const { picture, against } = pictureAfter(state, played, verdict);
  const title = played ? titleAfter(played) : shown.status === 'won' ? '✓ Correct' : 'The stack';

  return {
    minSize: sizeOf(SIZE),
    hotspots: [],
    caption: () => 'The crossed cells show where.',
    draw(canvas) {
      for (const [column, text] of ['Target', title].entries())
        label(canvas, rowOf(frameAt(column), -1 - side), text, { bold: true }, 'centre');
      drawLarge(canvas, frameAt(0), target, { pixels });
      drawLarge(canvas, frameAt(1), picture, { pixels, against });
      drawLayers(canvas, { ...frameAt(2), width: LIST_COLUMNS - 1 }, shownStack(shown), verdict);

      for (const [column, { placed, sign, word }] of tilesOf(marks).entries()) {
        if (!placed) continue;
        const place = { ...frameAt(column), y: whole.y + side + 2, height: TILE.height };
        drawSmall(canvas, centred(TILE, place), rotatedPicture(hand, placed), { pixels });
        const text = `${sign.text} ${word}: ${formatPlacedTile(placed)}`;
        label(canvas, rowOf(place, -1), text, { foreground: sign.colour, bold: true }, 'centre');
      }
    },
  };
}

function titleAfter(move: Move): string {
  const placed = tileOf(move);
  return placed ? `With tile ${formatPlacedTile(placed)}` : `After ${formatMove(move)}`;
}

/** `side` is the height of a picture, which is twice as wide. */
function sizeOf(side: number): Size {
  return { width: 4 * side + 4 + LIST_COLUMNS, height: side + 2 + TILE.height };
}

/** The tile under the target is the one that fits, and the one under the stack is the player's. */
function tilesOf({ played, better, verdict }: Marks<Move, TileVerdict>): ShownTile[] {
  const fault = verdict?.why;
  return [
    {
      placed: better && (fault?.fits ?? tileOf(better)),
      sign: SIGNS.better,
      word: fault ? 'fits' : played ? 'hint' : 'next',
    },
    { placed: fault?.placed ?? tileOf(played), sign: playedSign(verdict), word: 'yours' },
  ];
}

/** The bottom layer is lowest. Each is marked, up to the first that was placed wrongly. */
function drawLayers(
  canvas: Canvas,
  box: Box,
  stack: Stack,
  verdict: TileVerdict | undefined,
): void {
  if (stack.length === 0) return;
  const fault = verdict?.why ?? verdict?.earlier;
  const sound = verdict?.grade === 'good' ? stack : (fault?.sound ?? []);
  label(canvas, rowOf(box, -1 - stack.length), 'Layers', { bold: true });
  for (const [at, placed] of stack.entries()) {
    const unsound = placed.tile === fault?.placed.tile ? SIGNS.losing : SIGNS.neutral;
    const sign = containsTile(sound, placed.tile) ? SIGNS.good : unsound;
    const text = `${verdict ? sign.text : ' '} ${formatPlacedTile(placed)}`;
    label(canvas, rowOf(box, -1 - at), text, {
      foreground: verdict ? sign.colour : 'text',
      bold: placed.tile === tileOf(verdict?.played)?.tile,
    });
  }
}
