import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffFrames, ENTER_ALT_SCREEN } from '../../../src/frontends/fullscreen/diff-renderer.ts';
import { rgbOf, sgrCode } from '../../../src/frontends/fullscreen/palette.ts';
import { blankCanvas, type Canvas } from '../../../src/screen/canvas.ts';
import { COLOURS } from '../../../src/screen/text.ts';

const SIZE = { width: 8, height: 3 };
const DISPLAY = { depth: 24, ascii: false };

const stroke = fc.record({
  x: fc.integer({ min: -2, max: 8 }),
  y: fc.nat(5),
  text: fc.constantFrom(undefined, 'ab', '李雷', 'e\u0301', '─', '\x1b[2J'),
  paint: fc.constantFrom('red', 'blue.dark', 'night'),
});

function drawn(strokes) {
  const canvas = blankCanvas(SIZE);
  for (const { x, y, text, paint } of strokes) {
    if (text) canvas.write({ x, y: y >> 1 }, text, { foreground: paint });
    else canvas.fillPixels({ x, y, width: 3, height: 1 }, paint);
  }
  return canvas;
}

test('writing only the changes leaves a terminal showing the whole canvas', async () => {
  const emulator = new xterm.Terminal({
    cols: SIZE.width,
    rows: SIZE.height,
    allowProposedApi: true,
  });
  const packed = (paint) => rgbOf(paint).reduce((all, channel) => 256 * all + channel);
  emulator.write(ENTER_ALT_SCREEN);
  let shown: Canvas | undefined;
  for (const strokes of fc.sample(fc.array(stroke), { seed: 1, numRuns: 200 })) {
    const canvas = drawn(strokes);
    await new Promise((resolve) => emulator.write(diffFrames(shown, canvas, DISPLAY), resolve));
    shown = canvas;
    const seen = canvas.cells.map((_, at) => {
      const cell = emulator.buffer.active
        .getLine(Math.floor(at / SIZE.width))
        .getCell(at % SIZE.width);
      const text = cell.getChars();
      return [text, text && cell.getBgColor(), text.trim() && cell.getFgColor()];
    });
    expect(seen).toEqual(
      canvas.cells.map(({ text, foreground, background }) => [
        text,
        text && packed(background),
        text.trim() && packed(foreground),
      ]),
    );
    expect(diffFrames(canvas, drawn(strokes), DISPLAY)).toBe('');
  }
});

test.each([24, 8, 4])('with %s bits, no two of the games’ colours are one', (depth) => {
  const codes = [...COLOURS, 'night', 'white.light'].map((paint) =>
    sgrCode(paint, 'background', depth),
  );
  expect(new Set(codes).size).toBe(codes.length);
});
