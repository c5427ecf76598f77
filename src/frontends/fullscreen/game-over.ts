import { createRandom } from '../../base/random.ts';
import { type Box, boxAt, centred, inPixels, inset, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawSprite, label, type Sprite } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { COLOURS } from '../../screen/text.ts';
import { nextLevel } from '../../session/commands/deal.ts';
import { onwardFrom } from '../../session/commands/onward.ts';
import type { Round } from '../../session/round.ts';
import { MAX_STARS, starsOf } from '../../session/stars.ts';
import { starSymbols } from './course-map.ts';
import type { Action, Layer, RenderContext, UiState } from './ui-state.ts';
import { buttonBoxes, drawButton, drawWindow } from './widgets.ts';

const WIDTH = 58;
/** With a room to itself it is wider, and so covers less of what is above. */
const WIDE = 76;
const STAR: Sprite = [
  '....#....',
  '...###...',
  '#########',
  '.#######.',
  '..#####..',
  '.###.###.',
  '.#.....#.',
];
const STAR_ROWS = 5;

type Choice = readonly [word: string, act: Action];

/** The end screen: the result, and what to play next. It may have its room to itself. */
export function endingLayer(
  round: Round,
  ending: NonNullable<UiState['ending']>,
  { pixels }: RenderContext,
  room: Box,
  alone: boolean,
): Layer {
  const won = round.log.now.outcome?.won === true;
  const stars = starsOf(round);
  const choices = choicesAfter(round);
  const width = alone ? WIDE : WIDTH;
  const words = wrap(ending.lines.join('\n'), width - 4);
  const lines = [...words, ...ending.bests.flatMap((best) => wrap(best, width - 4))];
  const starRows = won && pixels && lines.length + 5 + STAR_ROWS <= room.height ? STAR_ROWS : 0;
  const height = lines.length + 5 + starRows;
  const { x, y } = centred({ width, height }, room);
  const box = boxAt(x, Math.min(y, room.y + room.height - height), width, height);
  const inside = inset(box, 2, 1);

  const names = choices.map(([word]) => word);
  const row = centred({ width: names.join('   ').length + 2, height: 1 }, rowOf(inside, -1));
  const controls = buttonBoxes(names, row).map((at, index) => ({
    id: names[index] ?? '',
    box: at,
    act: choices[index]?.[1],
  }));

  return {
    name: 'ending',
    controls,
    buttons: [{ id: 'close', box: boxAt(0, 0, 0), key: 'escape', act: { kind: 'close' } }],
    draw(canvas, pointed) {
      if (alone) canvas.fill(room, 'night');
      drawWindow(canvas, box, '', won ? 'accent' : 'dim');
      if (won && pixels) drawConfetti(canvas, rowOf(inside, 0), round.seed);
      if (starRows > 0) drawStars(canvas, rowOf(inside, 1), stars);
      const title = won ? ` Well played! ${starSymbols(stars)} ` : ' The end ';
      label(canvas, box, title, { foreground: won ? 'accent' : 'text', bold: true }, 'centre');
      for (const [at, line] of lines.entries()) {
        const foreground = at >= words.length ? 'accent' : 'text';
        label(
          canvas,
          rowOf(inside, at + 1 + starRows),
          line,
          { foreground, bold: at === 0 },
          'centre',
        );
      }
      for (const { id, box: at } of controls) {
        drawButton(canvas, at, id, id === pointed ? HIGHLIGHT : {}, pixels);
      }
    },
  };
}

/** The first is what Enter takes. */
function choicesAfter(round: Round): Choice[] {
  const onward = onwardFrom(round);
  const again: Choice = ['Again', 'again'];
  const review: Choice = ['Review', 'review'];
  const last: Choice[] = [
    ['Menu', 'menu'],
    ['Board', { kind: 'close' }],
  ];
  if (onward === 'daily')
    return [['Next', 'next'], ['Share', 'share'], ['Calendar', 'calendar'], review, ...last];
  if (onward === 'ladder') return [[round.ladder ? 'Next' : 'Ladder', 'next'], review, ...last];
  if (round.puzzle !== undefined) {
    const lead: Choice[] = onward ? [['Next', 'next'], again] : [again, ['Undo', 'undo']];
    return [...lead, review, ['Course', 'course'], ...last];
  }
  const level = nextLevel(round);
  const lead: Choice[] = level === undefined ? [] : [[`Level ${level}`, `level ${level}`]];
  return [...lead, ['New deal', 'r'], ...(round.noAssist ? [] : [again]), review, ...last];
}

function drawStars(canvas: Canvas, row: Box, stars: number): void {
  const step = (STAR[0]?.length ?? 0) + 2;
  const { x, y } = inPixels(centred({ width: MAX_STARS * step - 2, height: 1 }, row));
  for (let at = 0; at < MAX_STARS; at++)
    drawSprite(canvas, { x: x + at * step, y: y + 1 }, STAR, {
      '#': at < stars ? 'accent' : 'line',
    });
}

function drawConfetti(canvas: Canvas, row: Box, seed: string): void {
  const random = createRandom(seed, 'confetti');
  const { x, y, width } = inPixels(row);
  for (let at = 1; at < width; at += 2 + random.below(3)) {
    canvas.fillPixels(boxAt(x + at, y + random.below(2), 1), random.pick(COLOURS.slice(0, 6)));
  }
}
