// The card, and what the players who share a computer see of each other.
import { expect, test } from 'vitest';
import { addDays } from '../../../src/base/dates.ts';
import { formatRow, HEADER } from '../../../src/store/records/format.ts';
import { createComputer, HOME, MONDAY } from '../../support/computer.ts';
import { open } from '../../support/fullscreen/in-process.ts';
import { inTerminal } from '../../support/fullscreen/playing.ts';
import { BIN } from '../../support/fullscreen/terminal.ts';
import { tempWorkspace } from '../../support/process.ts';

const WIN = 'b1 a0 c2 a3 c3 b1';
const LOSS = 'b1 a0 a3 b4 c2 c3';

/** Records of won dailies, with these fields changed. */
function recordsOf(changes) {
  const line = ({ day = MONDAY, ...change }) =>
    formatRow({
      when: '',
      name: 'Ann',
      game: 'gridmatch',
      options: 'level 2',
      seed: day,
      day,
      result: 'won',
      moves: 6,
      measure: 0,
      seconds: 9,
      stars: 2,
      ...change,
    });
  return `${HEADER}${changes.map(line).join('\n')}\n`;
}
const computerWith = (changes) => createComputer({ [`${HOME}/records.txt`]: recordsOf(changes) });
const cardOn = (computer, flags = '') => computer.run(`share ${flags}`, [], { piped: true });

test.each([
  ['a clean win', [WIN], '★★★ GridMatch 🟩🟩🟩🟩🟩🟩', '3/3 GridMatch OOOOOO'],
  [
    'a hinted win',
    ['hint', WIN],
    '★☆☆ GridMatch 🟩🟩🟩🟩🟩🟩 💡',
    '1/3 GridMatch OOOOOO with help',
  ],
  ['a loss', [LOSS], '☆☆☆ GridMatch 🟩🟩🟩🟥⬛⬛', '0/3 GridMatch OOOX..'],
  ['giving up', ['b1 solve'], '☆☆☆ GridMatch 🟩🟥', '0/3 GridMatch OX'],
  [
    'a loss, whatever a replay does',
    [LOSS, 'again', WIN],
    '☆☆☆ GridMatch 🟩🟩🟩🟥⬛⬛',
    '0/3 GridMatch OOOX..',
  ],
])(
  'the card of %s names no move, and has nothing for Markdown to act on',
  async (_, lines, row, plain) => {
    const computer = createComputer();
    await computer.run('daily gridmatch --name _Ann_', lines);
    const cards = [await cardOn(computer), await cardOn(computer, '--ascii')];
    expect(cards.map((card) => card.split('\n')[1])).toEqual([row, plain]);
    expect(cards.join('')).not.toMatch(/[*_~`|\\<>[\]]|^([-+#\s]|\d+[.)])|\b[a-h]\d\b/m);
    expect(cards[1]).toMatch(/^[\n -~]+$/);
  },
);

test('a line with no story gives a plainer row', async () => {
  expect(await cardOn(computerWith([{}]))).toContain('\n★★☆ GridMatch won\n');
});

test.each([
  [6, 'Streak: 6 days\n'],
  [7, 'Streak: 7 days, a whole week!\n'],
  [30, 'Streak: 30 days, a whole month!\n'],
])('a streak of %i days', async (days, line) => {
  const computer = computerWith(
    Array.from({ length: days }, (_, at) => ({ day: addDays(MONDAY, -at) })),
  );
  expect(await cardOn(computer)).toContain(line);
});

test('the calendar gives the longest streak', async () => {
  const computer = computerWith([0, 5, 6, 7].map((back) => ({ day: addDays(MONDAY, -back) })));
  expect(await computer.run('--name Ann', ['calendar'])).toContain(
    'Daily streak: 1 day. Longest: 3 days.',
  );
});

test('the card is copied at a terminal, and a pipe gets no escape code', async () => {
  const computer = computerWith([{}]);
  const card = await cardOn(computer);
  const window = await computer.open('--name Ann');
  await window.type('share');
  expect(window.raw).toContain(`\x1b]52;c;${Buffer.from(card.trimEnd()).toString('base64')}\x07`);
  expect((await computer.open('share', { piped: true })).raw).toBe(card);
});

test('every previous player is shown when a game is named, and a long list is cut to the window', async () => {
  const players = (count) =>
    computerWith(Array.from({ length: count }, (_, at) => ({ name: `P${at}` })));
  expect((await players(12).run('gridmatch --name Bo')).match(/P\d+\s\(1\sgame/g)).toHaveLength(12);
  for (const args of ['', '--name Bo']) {
    const lines = (await players(500).open(args)).text.split('\n');
    expect([lines.length <= 24, lines.every((line) => line.length <= 80)]).toEqual([true, true]);
    expect(lines.join()).toMatch(/\d{3} more/);
  }
});

test.each([
  ['picks that player', ['Ann', 'Bob'], 'Bob'],
  ['is a name where players have numbers for names', ['5', '7'], '2'],
  ['is a name where nobody has played', [], '2'],
])('a number %s', async (_, names, player) => {
  const computer = computerWith(names.map((name) => ({ name })));
  expect(await computer.run('', ['2'])).toContain(`Hello, ${player}.`);
});

test('a digit that picks nobody is refused, and a longer number is a name', async () => {
  const window = await computerWith([{ name: 'Ann' }]).open('');
  expect(await window.type('2')).toMatch(/No player has the number 2.*What is your name/s);
  expect(await window.type('1', 'name 0')).toContain('No player has the number 0');
  expect(await window.type('name 1042')).toContain('Hello, 1042.');
});

test('in the full screen, More offers a change of player', async () => {
  const screen = open();
  screen.type('o');
  await screen.click('change player');
  await screen.until('Your name');
});

test('in the full screen, the home screen turns to the new day with no key pressed', async () => {
  const screen = open();
  screen.type('d');
  await screen.until('daily 2026-01-01');
  screen.type('i');
  await screen.until('assisted');
  screen.type('m');
  await screen.until('0 of 3 won');
  screen.setStamp('2026-01-02 00:00:00');
  await screen.until('3 new puzzles');
});

test.each([
  ['12/26/2025', 'Ann'],
  ['26.12.25', 'Ann'],
  ['26-Dec-25', 'Ann'],
  ['12/27/2025', undefined],
])('rank reads the seed %s as a spreadsheet means it', async (seed, name) => {
  const text = recordsOf([{ seed }]).replace(/\tday=\S+/, '');
  const window = await createComputer({ [`${HOME}/records.txt`]: text }).open(
    'rank --date 2025-12-26 --json',
  );
  expect([JSON.parse(window.text).ranking[0]?.name, window.errors()]).toEqual([name, '']);
});

test('rank names a respelled seed that could be either of two dates', async () => {
  const text = recordsOf([{ seed: '1/5/2026' }]).replace(/\tday=\S+/, '');
  const window = await createComputer({ [`${HOME}/records.txt`]: text }).open('rank --daily');
  expect(window.errors()).toContain("Ann's seed '1/5/2026'");
});

test("in the full screen an earlier day's puzzles are picked on the calendar", async () => {
  const screen = open();
  screen.type('c');
  await screen.until(/Thursday 2026-01-01/);
  await screen.click(' 17 ');
  await screen.until(/GridMatch.*2025-12-17/);
});

test.each(['--lines', '--fullscreen'])('Tab completes a name, with %s', async (flag) => {
  const { cwd } = tempWorkspace({ 'records.txt': recordsOf([{}, { name: 'Bartholomew' }]) });
  const screen = inTerminal([process.execPath, BIN, flag], { cwd });
  await screen.until('What is your name?');
  screen.type('B');
  await screen.until(/(--> | {2})B(?!a)/);
  screen.type('\t');
  await screen.until(/Bartholomew.*Bartholomew/s);
  screen.type('\r');
  await screen.until('Everyone today');
  expect(screen.text()).toMatch(/Hello, Bartholomew|Playing as +\[?Bartholomew/);
});

test('while the full screen shows a card, the mouse is left to the terminal', async () => {
  const screen = open();
  screen.type(':gridmatch 1\r:solve share\r');
  await screen.until(/Matchbox GridMatch/);
  expect(screen.modes().mouseTrackingMode).toBe('none');
  screen.type('\r');
  await screen.until(/^(?![\s\S]*Matchbox GridMatch)/);
  expect(screen.modes().mouseTrackingMode).toBe('any');
});

test('leaving at the name prompt keeps the last player', async () => {
  const computer = createComputer();
  await computer.run('', ['Ann']);
  await computer.run('', ['x']);
  expect((await computer.open('')).text).toContain('Enter for Ann');
});
