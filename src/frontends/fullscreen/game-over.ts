import { createRandom } from '../../base/random.ts';
import { type Box, boxAt, centred, inPixels, inset, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { COLOURS } from '../../screen/text.ts';
import { nextLevel } from '../../session/commands/deal.ts';
import type { Round } from '../../session/round.ts';
import type { Action, Layer, RenderContext, UiState } from './ui-state.ts';
import { buttonBoxes, drawButton, drawWindow } from './widgets.ts';

const WIDTH = 58;

/** The end screen: the result, and what to play next. It may have its room to itself. */
export function endingLayer(
  round: Round,
  ending: NonNullable<UiState['ending']>,
  { pixels }: RenderContext,
  room: Box,
  alone: boolean,
): Layer {
  const won = round.log.now.outcome?.won === true;
  const level = nextLevel(round);
  const choices: readonly (readonly [string, Action])[] = [
    ...(level === undefined ? [] : [[`Level ${level}`, `level ${level}`] as const]),
    ['New deal', 'r'],
    ['Again', 'again'],
    ['Review', 'review'],
    ['Menu', 'menu'],
    ['Board', { kind: 'close' }],
  ];
  const words = wrap(ending.lines.join('\n'), WIDTH - 4);
  const lines = [...words, ...ending.bests.flatMap((best) => wrap(best, WIDTH - 4))];
  const height = lines.length + 5;
  const { x, y } = centred({ width: WIDTH, height }, room);
  const box = boxAt(x, Math.min(y, room.y + room.height - height), WIDTH, height);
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
      const title = won ? ' ★ Well played! ★ ' : ' The end ';
      label(canvas, box, title, { foreground: won ? 'accent' : 'text', bold: true }, 'centre');
      for (const [at, line] of lines.entries()) {
        const foreground = at >= words.length ? 'accent' : 'text';
        label(canvas, rowOf(inside, at + 1), line, { foreground, bold: at === 0 }, 'centre');
      }
      for (const { id, box: at } of controls) {
        drawButton(canvas, at, id, id === pointed ? HIGHLIGHT : {}, pixels);
      }
    },
  };
}

function drawConfetti(canvas: Canvas, row: Box, seed: string): void {
  const random = createRandom(seed, 'confetti');
  const { x, y, width } = inPixels(row);
  for (let at = 1; at < width; at += 2 + random.below(3)) {
    canvas.fillPixels(boxAt(x + at, y + random.below(2), 1), random.pick(COLOURS.slice(0, 6)));
  }
}
