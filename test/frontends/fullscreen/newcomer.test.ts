// What a first-time player sees and presses, at 80x24.

import { expect, test } from 'vitest';
import { ok } from '../../../src/base/result.ts';
import { applyEvents, initialUi } from '../../../src/frontends/fullscreen/apply-events.ts';
import { composeScreen } from '../../../src/frontends/fullscreen/compose.ts';
import { handleInput } from '../../../src/frontends/fullscreen/handle-input.ts';
import { shortcutsFor, unlistedShortcuts } from '../../../src/frontends/fullscreen/shortcuts.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { createRunner, runLine } from '../../../src/session/runner.ts';
import { coursePuzzles } from '../../../src/tracks/course/puzzles.ts';
import { CATALOGUE } from '../../../src/tracks/registry.ts';
import { lamps, open } from '../../support/fullscreen/in-process.ts';

/** What the screen is made from, after some lines. */
async function contextAfter(lines) {
  const clock = { now: () => 0, stamp: () => '2026-01-01 12:00:00', tick() {} };
  const start = { ...CATALOGUE, player: 'Ann', stage: 'menu', seed: '7', interactive: true };
  const runner = createRunner(start, { clock });
  const looks = { size: { width: 80, height: 24 }, now: 0, pixels: true, animated: false };
  let context = { ...looks, session: runner.session(), ui: initialUi(runner.show()) };
  for (const line of lines) {
    for await (const result of runLine(runner, ok(line), new AbortController().signal))
      context = { ...looks, session: result.session, ui: applyEvents(result, context) };
  }
  return context;
}

const STATES = GAMES.flatMap(({ info: { id } }) => {
  const game = `${id} 2`;
  const underWay = [game, id === 'colourcode' ? '1' : id === 'memory' ? 'a0' : 'hint'];
  const after = [[], ['menu'], ['help'], ['solve'], ['solve', 'review']];
  return [[game], ...after.map((lines) => [...underWay, ...lines])];
});

test.each([[], ['gridmatch', 'f0'], ...STATES].map((lines) => [lines]))(
  'after %j every key has one meaning, whatever its case',
  async (lines) => {
    const context = await contextAfter(lines);
    const { session } = context;
    const keys = [...shortcutsFor(session), ...unlistedShortcuts(session)].map(({ key }) =>
      key.toLowerCase(),
    );
    expect(keys).toEqual([...new Set(keys)]);

    const screen = composeScreen(context);
    for (const { key = '' } of screen.live) expect(key).not.toMatch(/^[A-Zhjklq]$/);
    const press = (key) => handleInput(context.ui, screen, { kind: 'key', key });
    for (const letter of 'abcdefghijklmnopqrstuvwxyz')
      expect(press(letter.toUpperCase())).toEqual(press(letter));
  },
);

test('the end screen starts on its first button, wherever the mouse rests', async () => {
  const context = await contextAfter(['colourcode 1', 'solve']);
  const ended = { ...context, ui: { ...context.ui, review: undefined } };
  const [first, second] = composeScreen(ended).top.controls;
  const { x, y } = second.box;
  const pointedAfterMoveTo = (at) => {
    const resting = { ...ended, ui: { ...ended.ui, pointer: { x, y, layer: 'board' } } };
    const event = { kind: 'mouse', button: 'none', at };
    const { ui } = handleInput(resting.ui, composeScreen(resting), event);
    return composeScreen({ ...ended, ui }).pointed.id;
  };
  expect(pointedAfterMoveTo({ x, y })).toBe(first.id);
  expect(pointedAfterMoveTo({ x: x + 1, y })).toBe(second.id);
});

test('a line that is too wide for a dialog leaves its frame whole', async () => {
  const game = lamps('a');
  game.text.hint = () => `${'w'.repeat(90)}\nand\nmore`;
  const screen = open([game]);
  screen.type('1\ri');
  await screen.until(/^│w+…│$/m);
});

test.each(GAMES)(
  'each puzzle of $info.id opens with its rules, its idea and its keys',
  async (game) => {
    const screen = open();
    for (const { number, settings, chapter, idea = chapter.idea } of coursePuzzles(game)) {
      screen.type(`:puzzle ${game.info.id} ${number}\r`);
      await screen.until(new RegExp(`Puzzle ${number}\\b[\\s\\S]*Enter Pick`));
      const rows = screen.text().split('\n');
      const prose = (lines) => lines.join(' ').replace(/ +/g, ' ');
      const guide = game.text.guide(game.rules.parseOptions(settings).value);
      expect(prose(rows.slice(-3, -1))).toContain(guide);
      expect(prose(rows.map((row) => row.slice(62)))).toContain(idea);
      expect(screen.text()).toContain('Time');
      expect(screen.text()).not.toMatch(/Par +0|seed 0 /);
    }
  },
);

test('a game’s page leads with its next puzzle', async () => {
  const screen = open();
  screen.type('2');
  await screen.until('▶ Course     puzzle 1: Sunset');
  screen.type('\r');
  await screen.until(/Sunset[\s\S]*Target/);
  screen.type('i\r'.repeat(2));
  await screen.until('Well played');
  screen.type('m2');
  await screen.until('▶ Course     puzzle 2');
});

test('a card names its colour and its shape where both fit', async () => {
  const screen = open();
  screen.type(':memory 2\r');
  for (let move = 1; !screen.text().includes('Well played'); move++) {
    screen.type('i\r');
    await screen.until(new RegExp(`Move +${move + 1}\\b|Well played`));
  }
  await screen.click('Esc Hide');
  await screen.until('yellow square');
  expect(screen.text().match(/✓/g)).toHaveLength(12);
});

test('every line of each game’s page fits whole', async () => {
  const screen = open();
  for (const [key, last] of [
    ['1', 'Samegame'],
    ['2', '5 tiles out of 9'],
    ['3', 'limit'],
  ]) {
    screen.type(key);
    await screen.until(last);
    expect(screen.text()).not.toContain('…');
  }
});

test('memory’s limit on guesses is a mode of its page', async () => {
  const screen = open();
  screen.type('3');
  await screen.click('limit');
  await screen.click('Level 2');
  await screen.until('Max guesses');
  screen.type('4\r');
  await screen.until(/level 2 max-guesses 4[\s\S]*Guesses left +4/);
});

test('the rules go at the first move, and do not come back with the game', async () => {
  const screen = open();
  screen.type('\r');
  await screen.until('Remove groups');
  expect(screen.text()).not.toMatch(/seed|Restart|Reset/);
  screen.type('\rm');
  await screen.until('Go on');
  screen.type('b');
  await screen.until(/Move +2/);
  expect(screen.text()).not.toContain('Remove groups');
});

test('More has the daily, the calendar and share, and the keys that it leaves out still work', async () => {
  const screen = open();
  screen.type('\ro');
  await screen.until(/Daily[\s\S]*Calendar[\s\S]*Share/);
  expect(screen.text()).not.toMatch(/Save|Load|Resume/);
  screen.type('s\r');
  await screen.until('Saved to');
});
