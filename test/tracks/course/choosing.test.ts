// Which puzzle of the course is dealt.
import { describe, expect, test } from 'vitest';
import { jsonReplies, runInMemory } from '../../support/in-memory.ts';
import { createPlayer } from '../../support/player.ts';

const PUZZLE = 'gridmatch --puzzle 1';

describe('next', () => {
  const titleAfter = async (args, lines) =>
    (await jsonReplies(args, lines)).at(-1).message.split('\n')[0];

  test.each([
    ['', /^GridMatch\. Puzzle 1\./],
    ['colourcode --puzzle 7', /^Colour Code\. Puzzle 8: /],
    ['memory --puzzle 20', /^Colour & Shape Match\. Puzzle 1: /],
    ['gridmatch --level 2', /^GridMatch, level 3/],
    ['memory --rules classic', /level 2 classic/],
    ['gridmatch --level 6', /^GridMatch ladder: /],
    ['gridmatch', /^No level comes after this/],
  ])('after `matchbox %s`', async (args, title) => {
    expect(await titleAfter(args || [], ['next'])).toMatch(title);
  });

  test('course GAME passes over what is solved', async () => {
    const player = createPlayer();
    for (const number of [1, 2, 4]) await player.win(`colourcode --puzzle ${number}`);
    expect((await player.run('course colorcode'))[0].message).toContain('Puzzle 3:');
    expect((await player.run('course colourcode --name Bo'))[0].message).toContain('Puzzle 1:');
  });
});

test('a memory puzzle is shuffled afresh for each try, and after any other puzzle', async () => {
  const seedsOf = async (seed) =>
    (await jsonReplies(`${PUZZLE} --seed ${seed}`, ['puzzle memory 1', 'again', 'r', 'puzzle 1']))
      .slice(1)
      .map((reply) => reply.stars === 0 && reply.seed);
  expect(new Set([...(await seedsOf(1)), ...(await seedsOf(2))]).size).toBe(8);
});

test.each(['0', '21', '-1', '1.5', '1e1', '9'.repeat(400)])(
  'puzzle %s is refused with the numbers that there are',
  async (number) => {
    const { status, err } = await runInMemory(['memory', `--puzzle=${number}`]);
    expect([status, err]).toEqual([2, expect.stringContaining('puzzles 1 to 20')]);
    const [, reply] = await jsonReplies('memory', [`puzzle ${number}`]);
    expect(reply).toMatchObject({ ok: false, message: expect.stringContaining('1 to 20') });
  },
);
