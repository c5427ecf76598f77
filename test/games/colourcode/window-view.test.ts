import { expect, test } from 'vitest';
import { pictureOf } from '../../../src/games/colourcode/stack.ts';
import { INKS } from '../../../src/games/colourcode/tiles.ts';
import { windowView } from '../../../src/games/colourcode/window-view.ts';
import { render } from '../../../src/screen/render.ts';
import { spansOf } from '../../../src/screen/text.ts';
import { dealt, played, text } from '../../support/colourcode/playing.ts';

const view = (state, columns, rows, pixels) =>
  windowView(state, { columns, rows, pixels, page: 0, events: [] }).lines;

/** Each character of the screen, with its span's style. */
const gridOf = (lines) =>
  lines.map((line) =>
    spansOf(line).flatMap((span) => [...span.text].map((text) => ({ ...span, text }))),
  );

/** The rows and columns inside the target's frame. */
function targetSize(lines) {
  const rows = text(lines)
    .split('\n')
    .filter((row) => row.startsWith('|'));
  return [rows.length, rows[0].indexOf('|', 1) > 12 ? 22 : 11];
}

/** The size of each tile that a click would lay, without its label. */
function tileSizes(lines) {
  const grid = gridOf(lines);
  const tiles = new Set(grid.flat().flatMap(({ target }) => target ?? []));
  return [...tiles].map((tile) => {
    const widths = grid.map((row) => row.filter(({ target }) => target === tile).length);
    const drawn = widths.filter((width) => width >= 11);
    return [drawn.length, drawn[0]];
  });
}

test.each([1, 2, 3, 4, 5, 6])('level %i has one scale in every window, and fits it', (level) => {
  const fresh = dealt(level, 1);
  const lays = Array.from({ length: fresh.puzzle.needed }, (_, at) => `${at + 1}`);
  const states = [fresh, played(fresh, '1').state, played(fresh, ...lays).state];
  for (const [at, state] of states.entries())
    for (const columns of [60, 80, 100, 132, 240])
      for (const rows of [10, 18, 24, 34, 44, 70])
        for (const pixels of [true, false]) {
          const lines = view(state, columns, rows, pixels);
          const [sizes, where] = [tileSizes(lines), `${[at, columns, rows, pixels]}`];
          expect(sizes.length, where).toBeGreaterThan(0);
          expect(sizes, where).toEqual(sizes.map(() => targetSize(lines)));
          if (rows >= 18) expect(lines.length, where).toBeLessThanOrEqual(rows);
          expect(
            Math.max(
              ...text(lines)
                .split('\n')
                .map((row) => row.length),
            ),
            where,
          ).toBeLessThanOrEqual(columns);
        }
});

/** The cells of a picture at half height, read back from its colours. */
function readHalves(lines, left) {
  const cellOf = (colour) =>
    colour === 'white' ? 'X' : (Object.keys(INKS).find((ink) => INKS[ink] === colour) ?? '.');
  return gridOf(lines)
    .slice(1, 7)
    .flatMap((row) =>
      ['▀█', '▄█'].map((inFront) =>
        row
          .slice(left, left + 11)
          .map(({ text, colour, background }) =>
            cellOf(inFront.includes(text) ? colour : background),
          )
          .join(''),
      ),
    )
    .slice(0, 11);
}

test('at half height, every cell of the target and of a wrong stack can be read', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { state } = played(dealt(3, seed), '1', '3', '5');
    const { hand, target } = state.puzzle;
    const marked = pictureOf(hand, state.wrong).map((row, y) =>
      [...row].map((cell, x) => (cell === target[y][x] ? cell : 'X')).join(''),
    );
    const lines = view(state, 80, 18, true);
    expect([readHalves(lines, 1), readHalves(lines, 15)]).toEqual([target, marked]);
    expect(text(lines)).toContain('█ marks where 1 3 5 differs');
  }
});

test('a half block of two inks is printed in both colours', () => {
  const line = [{ text: '▀', colour: 'red', background: 'blue' }];
  expect(render([line], true)).toBe('\x1b[104m\x1b[31m▀\x1b[39m\x1b[49m\n');
  expect(render([[{ ...line[0], colour: 'white' }]], true)).toBe('\x1b[104m▀\x1b[49m\n');
});
