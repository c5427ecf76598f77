// What keeps the daily streak, what ends it, and where it is shown.

import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/base/dates.ts';
import { createComputer, MONDAY } from '../../support/computer.ts';
import { cardOn, computerWith } from '../../support/dailies.ts';
import { DAILY, TUESDAY } from '../../support/deals.ts';
import { bytesOf } from '../../support/in-memory.ts';
import { createPlayer, movedClock } from '../../support/player.ts';

const COLOUR_CODE = 'daily colourcode';

async function winOn(player, ...times) {
  for (const time of times) {
    player.clock.set(time);
    await player.win(COLOUR_CODE);
  }
}

describe('the streak', () => {
  test('lasts to the midnight after the next day, and a missed day ends it', async () => {
    const player = createPlayer();
    await winOn(player, '2026-02-27T23:50', '2026-02-28T00:00', '2026-03-01T23:50');
    player.clock.set('2026-03-02T23:59:59');
    expect(await player.streak()).toBe(3);
    player.clock.set('2026-03-03T00:00');
    expect(await player.streak()).toBe(0);
    await player.win(COLOUR_CODE);
    expect(await player.streak()).toBe(1);
  });

  test('is not mended by playing the missed day later', async () => {
    const player = createPlayer();
    await winOn(player, '2026-03-08T12:00', '2026-03-10T12:00');
    const { stars, message } = await player.win(`${COLOUR_CODE} --date 2026-03-09`);
    expect(stars).toBe(3);
    expect(message).toContain('too late');
    expect(await player.streak()).toBe(1);
  });

  test('is not kept by a try that begins after midnight, and `daily` then means the new day', async () => {
    const player = createPlayer(movedClock('2026-03-10T23:59:58'));
    const replies = await player.run(COLOUR_CODE, [
      ...(await player.movesFor(COLOUR_CODE)),
      'daily',
    ]);
    expect(replies.at(-2)).toMatchObject({ seed: '2026-03-10', status: 'won' });
    expect(replies.at(-1).seed).toBe('2026-03-11');
    expect(await player.streak()).toBe(0);
  });

  test('follows the local date through a change of time zone', async () => {
    const player = createPlayer(movedClock('2026-03-09T01:00', 9));
    await winOn(player, '2026-03-09T01:00', '2026-03-10T01:00');
    expect(await player.streak()).toBe(2);

    // Flying east over the date line, it is the 9th again, which has been played.
    player.clock.zone = -8;
    expect(await player.streak()).toBe(1);
    expect((await player.run(COLOUR_CODE))[0].message).toContain('2026-03-09. This is a replay');
    const [tomorrow] = await player.run(`${COLOUR_CODE} --date 2026-03-10`);
    expect(tomorrow.message).toContain('2026-03-10. This is a replay');
    await winOn(player, '2026-03-12T01:00');
    expect(await player.streak()).toBe(3);
  });

  test('survives a spreadsheet that respells the dates of the lines', async () => {
    const player = createPlayer();
    await winOn(player, '2026-03-09T12:00', '2026-03-10T12:00');
    await player.win(`${COLOUR_CODE} --date 2026-03-08`);
    const { files } = player.options;
    const text = String(bytesOf(files, 'records.txt'));
    files.put('records.txt', Buffer.from(text.replace(/^2026-03-(\d\d)/gm, '3/$1/2026')));
    expect(await player.streak()).toBe(2);
  });
});

describe('a win keeps the streak, first try or not', () => {
  test.each([
    ['giving up', () => ['solve']],
    ['leaving after a move', ([move]) => [move, 'x']],
    ['leaving after a hint', () => ['hint', 'x']],
  ])('after %s', async (_, lines) => {
    const player = createPlayer();
    await player.run(COLOUR_CODE, lines(await player.movesFor(COLOUR_CODE)));
    expect((await player.win(COLOUR_CODE)).message).toContain('A replay');
    expect(await player.streak()).toBe(1);
  });

  test.each([
    [['again'], true],
    [['solve', 'undo'], true],
    [['again', '1', 'r', 'resume', 'lift'], true],
    [['r', 'resume', 'lift'], false],
    [['next', 'daily colourcode', 'lift'], false],
    [['menu', 'daily', 'lift'], false],
  ])('after a move and %j, as a replay: %s', async (between, isReplay) => {
    const player = createPlayer();
    const moves = await player.movesFor(COLOUR_CODE);
    const replies = await player.run(COLOUR_CODE, [
      moves[0],
      ...between,
      ...moves.slice(between.includes('undo') ? 1 : 0),
    ]);
    expect(replies.at(-1).status).toBe('won');
    expect(await player.streak()).toBe(1);
    expect(
      player
        .rows()
        .find((row) => row.includes('won'))
        .includes('replay=yes'),
    ).toBe(isReplay);
  });
});

describe('at a terminal, the streak', () => {
  const streakOf = async (pc) => (await pc.totals('Ann')).dailyStreak;

  test.each([
    ['kept by a win at a minute past midnight', `${TUESDAY}T00:01`, 1],
    ['kept by a win late on the next day', `${TUESDAY}T23:58`, 1],
    ['not kept by a win on the day after that', `${addDays(MONDAY, 2)}T00:01`, 0],
  ])('is %s', async (_, end, streak) => {
    const pc = createComputer();
    pc.clock.set(`${MONDAY}T23:59`);
    const window = await pc.open(DAILY.args);
    await window.type(DAILY.first);
    pc.clock.set(end);
    await window.type(DAILY.rest);
    pc.clock.set(`${TUESDAY}T12:00`);
    expect(await streakOf(pc)).toBe(streak);
  });

  test('is not kept by a daily that was dealt on its date, and begun on the next', async () => {
    const pc = createComputer();
    const window = await pc.open(DAILY.args);
    pc.clock.set(`${TUESDAY}T00:01`);
    await window.type(DAILY.win);
    expect(pc.lines()).toMatchObject([{ result: 'won', late: 'yes' }]);
    expect(await streakOf(pc)).toBe(0);
  });

  test('is kept by a daily that is saved, loaded and won', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first, 'save']);
    await pc.run('--load matchbox.save --name Ann', [DAILY.rest]);
    expect(await streakOf(pc)).toBe(1);
  });

  test.each([0, 1])('is kept by a daily that is in two windows and won in one', async (winner) => {
    const pc = createComputer();
    const windows = [await pc.open(DAILY.args), await pc.open(DAILY.args)];
    for (const window of windows) await window.type(DAILY.first);
    await windows[1 - winner].type('x');
    await windows[winner].type(DAILY.rest);
    expect(await streakOf(pc)).toBe(1);
  });

  test('is kept by a win after a loss', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, ['solve', 'again', DAILY.win]);
    expect(await streakOf(pc)).toBe(1);
  });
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
