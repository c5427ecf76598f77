// Colours are judged as xterm shows them, by their angle on the colour wheel.
import xterm from '@xterm/headless';
import { describe, expect, test } from 'vitest';
import { sgrCode } from '../../src/frontends/fullscreen/palette.ts';
import { render } from '../../src/screen/render.ts';
import { fromPalette } from '../tools/svg.ts';

const HUES = {
  red: [-12, 12],
  yellow: [48, 65],
  green: [100, 150],
  cyan: [170, 195],
  blue: [215, 245],
  purple: [265, 300],
};
const ORANGE = [22, 40];

const fullScreen = (depth) => (colour) => `\x1b[${sgrCode(colour, 'foreground', depth)}mX`;
const DISPLAYS = {
  'the line mode': (colour) => render([[{ text: 'X', colour }]], true),
  'the full screen with 16 colours': fullScreen(4),
  'the full screen with 256 colours': fullScreen(8),
  'the full screen with 24 bits': fullScreen(24),
};

async function look(output) {
  const emulator = new xterm.Terminal({ allowProposedApi: true });
  await new Promise((resolve) => emulator.write(output, resolve));
  const cell = emulator.buffer.active.getLine(0).getCell(0);
  const rgb = cell.isFgRGB()
    ? cell.getFgColor()
    : fromPalette(cell.isFgDefault() ? 7 : cell.getFgColor());
  const [r, g, b] = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  const most = Math.max(r, g, b);
  const spread = most - Math.min(r, g, b);
  const sixths =
    most === r ? (g - b) / spread : most === g ? 2 + (b - r) / spread : 4 + (r - g) / spread;
  // From -30 to 330, so that red is one range.
  return { hue: ((60 * sixths + 390) % 360) - 30, saturation: spread / most };
}

async function expectHue(output, [from, to]) {
  const { hue, saturation } = await look(output);
  expect(saturation).toBeGreaterThan(0.4);
  expect(hue).toBeGreaterThanOrEqual(from);
  expect(hue).toBeLessThanOrEqual(to);
}

describe.each(Object.entries(DISPLAYS))('in %s', (_, show) => {
  test.each(Object.entries(HUES))('%s looks like its name', (colour, hues) =>
    expectHue(show(colour), hues),
  );

  test.each(['white', 'grey'])('%s has little colour', async (colour) => {
    expect((await look(show(colour))).saturation).toBeLessThan(0.25);
  });

  test('no two cards’ colours are within 35 degrees', async () => {
    const looks = await Promise.all(Object.keys(HUES).map((colour) => look(show(colour))));
    const gaps = looks.map(({ hue }, at) => (hue - looks.at(at - 1).hue + 360) % 360);
    expect(Math.min(...gaps)).toBeGreaterThan(35);
  });
});

// The 16 colours have no orange, and no game names it.
test.each([8, 24])('with %i bits, orange looks like its name', (depth) =>
  expectHue(fullScreen(depth)('orange'), ORANGE),
);

describe.each([4, 8, 24])('with %i bits', (depth) => {
  test.each(Object.entries(HUES))(
    'the dark parts of a %s shape keep its hue',
    (colour, [from, to]) => expectHue(fullScreen(depth)(`${colour}.dark`), [from - 10, to + 10]),
  );
});
