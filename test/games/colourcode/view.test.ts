import { expect, test } from 'vitest';
import {
  boxView,
  tilesView as handView,
  heldView,
  boardView as view,
} from '../../../src/games/colourcode/view.ts';
import { spansOf } from '../../../src/screen/text.ts';
import { colourcode, dealt, played, puzzleFrom, text } from '../../support/colourcode/playing.ts';

const targets = (lines) => new Set(lines.flatMap(spansOf).flatMap(({ target }) => target ?? []));

test.each([1, 2, 3, 4, 5])('level %i is ASCII, and fits 80 columns and a short window', (level) => {
  const fresh = dealt(level, 7);
  const { hand, needed } = fresh.puzzle;
  const lays = hand.map((_, at) => (level === 1 ? `${at + 1}` : `${at + 1}/270`)).slice(-needed);
  for (let laid = 0; laid <= needed; laid++) {
    const { state } = played(fresh, ...lays.slice(0, laid));
    const all = [
      view(state),
      handView(state),
      heldView(state, 1),
      colourcode.solution(state).detail,
      boxView(),
    ];
    for (const line of text(all.flat()).split('\n')) expect(line).toMatch(/^[ -~]{0,80}$/);
    expect(view(state).length).toBeLessThanOrEqual(15);
  }
});

test('level 1 has the pictures and the tiles in one row', () => {
  const lines = text(view(played(dealt(1, 7), '2').state)).split('\n');
  expect(lines[0]).toMatch(/Target.*Yours.*1 floor +2 laid +3 mast +4 corners/);
  expect(lines[7]).toBe(
    '|***********| |...+...+...|   ***********  ...+...+...  .....$.....  00.......00',
  );
});

test('a larger hand is drawn at the deal, and then only listed', () => {
  const { state } = played(dealt(5, 7), '3');
  expect(text(view(dealt(5, 7), true))).toMatch(/^1 wedge +2 peak/);
  expect(text(view(state))).toMatch(/ 3 \* \(laid\) +12 0 bowtie/);
});

test('a wrong picture is marked in just the cells that differ', () => {
  const { state } = played(puzzleFrom('disc half', '1 2/90'), '2/90', '1');
  const lines = text(view(state)).split('\n').slice(1, 12);
  expect(lines[5]).toContain('| + + + + + * * * * . . | | + + X X X * * * * . . |');
  expect(lines.join('').match(/X/g)).toHaveLength(15);
});

test('a turned tile is drawn turned, and labelled with what to type', () => {
  const lines = text(handView(played(puzzleFrom('half', '1'), 'turn 1').state)).split('\n');
  expect(lines.slice(0, 2).map((line) => line.slice(0, 11).trim())).toEqual([
    '1/90',
    '+++++......',
  ]);
});

test('a click lays a free tile as it is shown', () => {
  const { state } = played(puzzleFrom('disc half tee', '1 2 3'), '1', 'turn 3');
  expect(targets(handView(state))).toEqual(new Set(['2', '3/90']));
  expect(targets(view(state))).toEqual(new Set(['2', '3/90', 'tiles']));
});
