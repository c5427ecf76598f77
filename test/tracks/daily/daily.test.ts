import { describe, expect, test } from 'vitest';
import { deal, play } from '../../../src/index.ts';
import { bytesOf, filesWith, jsonReplies, runInMemory } from '../../support/in-memory.ts';
import { createPlayer, movedClock } from '../../support/player.ts';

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

test.each(['2026-02-30', '2026-1-1', 'today', '1999-12-31', '2026-01-03', '99999-01-01'])(
  'the date %s is refused with the dates that there are',
  async (date) => {
    const { status, err } = await runInMemory(['daily', '--date', date]);
    expect([status, err]).toEqual([
      2,
      expect.stringMatching(/today is 2026-01-01|tomorrow, 2026-01-02/),
    ]);
    const [first, reply] = await jsonReplies('memory', [`daily ${date}`]);
    expect(reply).toMatchObject({ ok: false, state: first.state });
  },
);

test.each(['daily', 'calendar'])('the library, which has no date, refuses %s', (line) => {
  expect(play(deal('gridmatch', '1'), line)).toMatchObject({ ok: false, seed: '1' });
});
