import { describe, expect, test } from 'vitest';
import { deal, play } from '../../../src/index.ts';
import { bytesOf, filesWith, jsonReplies, runInMemory } from '../../support/in-memory.ts';
import { createPlayer, movedClock } from '../../support/player.ts';

const DAILY = 'daily colourcode';

async function winOn(player, ...times) {
  for (const time of times) {
    player.clock.set(time);
    await player.win(DAILY);
  }
}

test('the three are dealt in turn, whatever the seed, and then the calendar is shown', async () => {
  const player = createPlayer();
  const dealt = [];
  for (const seed of [1, 2, 3])
    dealt.push((await player.run(`daily --seed ${seed}`, ['solve']))[0]);
  expect(dealt.map(({ game, seed }) => `${game} ${seed}`)).toEqual([
    'gridmatch 2026-03-10',
    'colourcode 2026-03-10',
    'memory 2026-03-10',
  ]);
  expect((await player.run('daily'))[0].message).toContain('New puzzles come tomorrow');
  const [later] = await createPlayer(movedClock('2026-05-01T09:00')).run('daily --date 2026-03-10');
  expect(later.state).toEqual(dealt[0].state);
});

describe('the streak', () => {
  test('lasts to the midnight after the next day, and a missed day ends it', async () => {
    const player = createPlayer();
    await winOn(player, '2026-02-27T23:50', '2026-02-28T00:00', '2026-03-01T23:50');
    player.clock.set('2026-03-02T23:59:59');
    expect(await player.streak()).toBe(3);
    player.clock.set('2026-03-03T00:00');
    expect(await player.streak()).toBe(0);
    await player.win(DAILY);
    expect(await player.streak()).toBe(1);
  });

  test('is not mended by playing the missed day later', async () => {
    const player = createPlayer();
    await winOn(player, '2026-03-08T12:00', '2026-03-10T12:00');
    const { stars, message } = await player.win(`${DAILY} --date 2026-03-09`);
    expect(stars).toBe(3);
    expect(message).toContain('too late');
    expect(await player.streak()).toBe(1);
  });

  test('is not kept by a try that begins after midnight, and `daily` then means the new day', async () => {
    const player = createPlayer(movedClock('2026-03-10T23:59:58'));
    const replies = await player.run(DAILY, [...(await player.movesFor(DAILY)), 'daily']);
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
    expect((await player.run(DAILY))[0].message).toContain('2026-03-09. This is a replay');
    expect((await runInMemory(`${DAILY} --date 2026-03-10`, [], player.options)).status).toBe(2);
    await winOn(player, '2026-03-12T01:00');
    expect(await player.streak()).toBe(3);
  });

  test('survives a spreadsheet that respells the dates of the lines', async () => {
    const player = createPlayer();
    await winOn(player, '2026-03-09T12:00', '2026-03-10T12:00');
    await player.win(`${DAILY} --date 2026-03-08`);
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
    await player.run(DAILY, lines(await player.movesFor(DAILY)));
    expect((await player.win(DAILY)).message).toContain('A replay');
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
    const moves = await player.movesFor(DAILY);
    const replies = await player.run(DAILY, [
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

describe('a recording replays the same deals', () => {
  const dealsIn = (text) => text.match(/^\s*(.*Seed: .*)$/gm).map((line) => line.trim());

  test.each([
    ['--daily', ['2', 'menu', '3', 'r', 'menu', '1']],
    ['memory --daily', ['menu', '2 3', 'r']],
    ['daily', ['solve', 'next', 'solve', 'next', 'r', 'daily gridmatch 2026-03-01']],
    ['course colourcode', ['next', 'puzzle memory 2', 'again', 'course colourcode', 'r']],
    ['colourcode --puzzle 40', ['next 1', 'r']],
  ])('of matchbox %s, then %j', async (args, lines) => {
    const player = createPlayer();
    await player.win('colourcode --puzzle 1');
    await player.run('daily', ['solve']);
    const world = { ...player.options.world, randomSeed: () => 'drawn' };
    const { files } = player.options;
    const played = await runInMemory(`${args} --name guest --record t`, lines, { files, world });
    const transcript = bytesOf(files, 't');
    expect(dealsIn(String(transcript))).toEqual(dealsIn(played.out));
    const checked = await runInMemory('--script t', [], { files: filesWith({ t: transcript }) });
    expect(checked.out).toBe('1 passed, 0 failed\n');
  });
});

test.each(['2026-02-30', '2026-1-1', 'today', '1999-12-31', '2026-01-02', '99999-01-01'])(
  'the date %s is refused with the dates that there are',
  async (date) => {
    const { status, err } = await runInMemory(['daily', '--date', date]);
    expect([status, err]).toEqual([2, expect.stringMatching(/today(,| is) 2026-01-01/)]);
    const [first, reply] = await jsonReplies('memory', [`daily ${date}`]);
    expect(reply).toMatchObject({ ok: false, state: first.state });
  },
);

test.each(['0', '21', '-1', '1.5', '1e1', '9'.repeat(400)])(
  'puzzle %s is refused with the numbers that there are',
  async (number) => {
    const { status, err } = await runInMemory(['memory', `--puzzle=${number}`]);
    expect([status, err]).toEqual([2, expect.stringContaining('puzzles 1 to 20')]);
    const [, reply] = await jsonReplies('memory', [`puzzle ${number}`]);
    expect(reply).toMatchObject({ ok: false, message: expect.stringContaining('1 to 20') });
  },
);

test.each(['daily', 'calendar'])('the library, which has no date, refuses %s', (line) => {
  expect(play(deal('gridmatch', '1'), line)).toMatchObject({ ok: false, seed: '1' });
});
