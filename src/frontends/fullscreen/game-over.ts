import { createRandom } from '../../base/random.ts';
import { type Box, boxAt, centred, inPixels, inset, overlaps, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawSprite, label, type Sprite } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { COLOURS, lineWidth } from '../../screen/text.ts';
import type { Round } from '../../session/round.ts';
import { MAX_STARS, starsOf } from '../../session/stars.ts';
import { starSymbols } from '../text/stars.ts';
import { type EndButton, endButtons } from './shortcuts.ts';
import type { Control, Layer, RenderContext, UiState } from './ui-state.ts';
import { buttonBoxes, drawButton, drawWindow } from './widgets.ts';

const MAX_WIDTH = 76;
/** The width of the three large stars. */
const MIN_COLUMNS = 31;
export const STAR: Sprite = [
  '....#....',
  '...###...',
  '#########',
  '.#######.',
  '..#####..',
  '.###.###.',
  '.#.....#.',
];
const STAR_ROWS = 6;

const CLOSE = ' Esc Hide ';

/** The end box, laid out at one candidate position. */
interface Placed {
  readonly box: Box;
  readonly lines: readonly string[];
  /** The first of the lines that tell of a new best. */
  readonly bestsFrom: number;
  readonly starRows: number;
  readonly controls: readonly Control[];
}

/**
 * The end box: the result, and what to play next. The box goes where it covers nothing in
 * `staysInSight`: the middle of the first room, its top, or else the next room.
 */
export function endingLayer(
  round: Round,
  ending: NonNullable<UiState['ending']>,
  { pixels, session }: RenderContext,
  rooms: readonly Box[],
  staysInSight: readonly Box[] = [],
): Layer {
  const won = round.log.now.outcome?.won === true;
  const stars = starsOf(round);
  const buttons = endButtons(session, round);
  const places = rooms.flatMap((room) => [
    place(buttons, ending, room, 'middle', won && pixels),
    place(buttons, ending, room, 'top', false),
  ]);
  const { box, lines, bestsFrom, starRows, controls } =
    places.find((one) => !staysInSight.some((kept) => overlaps(kept, one.box))) ??
    (places[0] as Placed);
  const inside = inset(box, 2, 1);
  const close = boxAt(inside.x + inside.width - CLOSE.length, box.y + box.height - 1, CLOSE.length);

  return {
    name: 'ending',
    controls,
    buttons: [{ id: 'close', box: close, key: 'escape', act: { kind: 'close' } }],
    draw(canvas, pointed) {
      drawWindow(canvas, box, '', won ? 'accent' : 'dim');
      if (starRows > 0) {
        drawConfetti(canvas, rowOf(inside, 0), round.seed);
        drawStars(canvas, rowOf(inside, 1), stars);
      }
      const title = won ? ` Well played! ${starSymbols(stars)} ` : ' The end ';
      label(canvas, box, title, { foreground: won ? 'accent' : 'text', bold: true }, 'centre');
      canvas.write(close, CLOSE, pointed === 'close' ? HIGHLIGHT : { foreground: 'dim' });
      for (const [at, line] of lines.entries()) {
        const pen = { foreground: at >= bestsFrom ? 'accent' : 'text', bold: at === 0 } as const;
        label(canvas, rowOf(inside, at + starRows), line, pen, 'centre');
      }
      for (const { id, box: at } of controls)
        drawButton(canvas, at, id, id === pointed ? HIGHLIGHT : {}, pixels);
    },
  };
}

/** The box is as small as its words allow. In a narrow room each button has a row. */
function place(
  buttons: readonly EndButton[],
  ending: NonNullable<UiState['ending']>,
  room: Box,
  where: 'middle' | 'top',
  wantsStars: boolean,
): Placed {
  const words = buttons.map(({ word }) => word);
  const widthOf = (row: readonly string[]): number => row.join('   ').length + 2;
  const columns = Math.min(room.width, MAX_WIDTH) - 4;
  const rows = widthOf(words) <= columns ? [words] : words.map((word) => [word]);
  const told = wrap(ending.lines.join('\n'), columns);
  const lines = [...told, ...ending.bests.flatMap((best) => wrap(best, columns))];
  // The frame takes two rows, and an empty row separates the words from the buttons.
  const plainHeight = lines.length + rows.length + 3;
  const hasRoom = plainHeight + STAR_ROWS <= room.height && columns >= MIN_COLUMNS;
  const starRows = wantsStars && hasRoom ? STAR_ROWS : 0;
  const needed = Math.max(MIN_COLUMNS, ...lines.map(lineWidth), ...rows.map(widthOf));
  const size = { width: Math.min(columns, needed) + 4, height: plainHeight + starRows };
  const middle = centred(size, room);
  const lowest = room.y + room.height - size.height;
  const box = { ...middle, y: Math.min(where === 'top' ? room.y : middle.y, lowest) };

  const boxes = rows.flatMap((row, at) =>
    buttonBoxes(row, centred({ width: widthOf(row), height: 1 }, rowOf(box, at - rows.length - 1))),
  );
  const controls = boxes.map((at, index) => ({
    id: words[index] ?? '',
    box: at,
    act: buttons[index]?.command,
  }));
  return { box, lines, bestsFrom: told.length, starRows, controls };
}

function drawStars(canvas: Canvas, row: Box, stars: number): void {
  const step = (STAR[0]?.length ?? 0) + 2;
  const { x, y } = inPixels(centred({ width: MAX_STARS * step - 2, height: 1 }, row));
  for (let at = 0; at < MAX_STARS; at++)
    drawSprite(canvas, { x: x + at * step, y: y + 1 }, STAR, {
      '#': at < stars ? 'accent' : 'line',
    });
}

export function drawConfetti(canvas: Canvas, row: Box, seed: string): void {
  const random = createRandom(seed, 'confetti');
  const { x, y, width } = inPixels(row);
  for (let at = 1; at < width; at += 2 + random.below(3)) {
    canvas.fillPixels(boxAt(x + at, y + random.below(2), 1), random.pick(COLOURS.slice(0, 6)));
  }
}
