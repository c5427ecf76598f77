import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRandom, deriveSeed } from '../../src/base/random.ts';
import { dealCards } from '../../src/games/memory/deal.ts';
import { memory } from '../../src/games/memory/game.ts';
import { initialState } from '../../src/games/memory/state.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import {
  bytesOf,
  CLEARING,
  filesWith,
  jsonReplies,
  lastReply,
  runInMemory,
  SMALL,
} from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';

afterEach(() => vi.restoreAllMocks());

const FAIR = `${SMALL} --no-assist`;
const WORDS = CATALOGUE.commands.map(({ words }) => words[0]);
const withSecret = (secret) => ({ world: { randomSecret: () => secret } });

/** Takes the first legal move each time, and a new deal at each end. Gives the seeds that were shown. */
async function seedsOf(args, games, options = {}) {
  const seeds = [];
  const player = (out) => {
    const { legal, seed } = lastReply(out);
    if (legal.length > 0) return legal[0];
    return seeds.push(seed) < games ? 'r' : undefined;
  };
  await runInMemory(`${args} --json`, player, options);
  return seeds;
}

describe('which commands are refused', () => {
  const ALWAYS =
    'u redo hint coach retry again seed next course puzzle daily calendar resume save load code ladder matchbox';
  async function refusedAfter(args, moves) {
    const refused = [];
    for (const word of WORDS) {
      const { message } = (await jsonReplies(args, [...moves, word])).at(-1);
      if (message.startsWith('Under --no-assist')) refused.push(word);
    }
    return refused.sort();
  }

  test('in play', async () => {
    const inPlay = `${ALWAYS} solve solution review share records`.split(' ');
    expect(await refusedAfter('memory --no-assist', ['a0'])).toEqual(inPlay.sort());
    expect(await refusedAfter(FAIR, ['b1'])).toEqual([...inPlay, 'par'].sort());
    expect(await refusedAfter(FAIR, ['b1', 'menu'])).toEqual([...inPlay, 'par'].sort());
  });

  test('after the end', async () => {
    expect(await refusedAfter(FAIR, CLEARING)).toEqual(ALWAYS.split(' ').sort());
  });

  test('without the flag', async () => {
    expect(await refusedAfter(SMALL, ['b1'])).toEqual([]);
  });
});

describe('no reply depends on a card that has not been shown', () => {
  const OTHER_DEALS = ['r', 'level', 'x', 'name', 'menu'];
  const ASIDES = [...WORDS.filter((word) => !OTHER_DEALS.includes(word)), 'menu back', 'z9', 'a0'];

  /** Random moves with commands between them. `solve` replaces the last, which may end the game. */
  async function randomLines(args, random, length) {
    const lines = [];
    const player = (out) => {
      const { legal } = lastReply(out);
      if (legal.length === 0 || lines.length > length) return undefined;
      lines.push(random.pick(random.below(3) === 0 ? legal : ASIDES));
      return lines.at(-1);
    };
    await runInMemory(`${args} --json`, player);
    return lines.with(-1, 'solve');
  }

  /** What the lines print, in text and JSON, before and after the unseen cards change places. */
  async function beforeAndAfter(args, trial) {
    vi.restoreAllMocks();
    const random = createRandom(trial);
    const seeded = `${args} --level 4 --seed s${trial}`;
    const lines = await randomLines(seeded, random, 10 + random.below(50));
    const print = async (command) =>
      (await runInMemory(command, lines)).out + (await runInMemory(`${command} --json`, lines)).out;
    const before = await print(seeded);

    const tables = (await jsonReplies(seeded, lines)).map(({ state }) => state.cards?.flat() ?? []);
    const dealt = dealCards(`s${trial}`, 4);
    const unseen = [...dealt.keys()].filter((place) => tables.every((cards) => !cards[place]));
    const others = random.shuffle(unseen);
    const cards = dealt.map((card, place) => dealt[others[unseen.indexOf(place)]] ?? card);
    vi.spyOn(memory.rules, 'deal').mockImplementation((_, options) => {
      // The computer's own chances come from the seed, so those stay as they were.
      const state = initialState(`s${trial}`, options);
      return { ...state, deal: { ...state.deal, cards } };
    });
    const isChanged = cards.some((card, place) => card !== dealt[place]);
    return { before, after: await print(`${args} --level 4 --seed other`), isChanged };
  }

  test.each([
    '--rules standard',
    '--rules classic',
    '--rules gentle',
    '--max-guesses 9',
    '--versus computer --skill 1',
  ])('memory %s', async (flags) => {
    let changed = 0;
    for (let trial = 0; trial < 8; trial++) {
      const { before, after, isChanged } = await beforeAndAfter(
        `memory --no-assist ${flags}`,
        trial,
      );
      expect(after).toBe(before);
      changed += Number(isChanged);
    }
    expect(changed).toBeGreaterThan(3);
  });

  test('without the flag, the same check finds a difference besides the seed', async () => {
    const leaks = [];
    for (const trial of [0, 1, 2, 3]) {
      const { before, after } = await beforeAndAfter('memory', trial);
      const isSame = after.replaceAll(/(?<=Seed: |"seed":")other/g, `s${trial}`) === before;
      leaks.push(!isSame && before.includes('pairs left were'));
    }
    expect(leaks).toContain(true);
  });
});

describe('seeds', () => {
  const DRAWN = 'gridmatch --size 4x5 --symbols 3 --no-assist';

  test('a seed is withheld until the game ends, even if the records have it', async () => {
    const files = filesWith();
    await runInMemory('memory --seed zebra --name Ann', ['a0'], { files });
    const lines = ['help', 'records', 'share', 'a0', 'menu', 'records', 'back', 'x'];
    for (const format of ['', '--json']) {
      const args = `memory --seed zebra --name Ann --no-assist ${format}`;
      const { out, err } = await runInMemory(args, lines, { files });
      expect(out + err).not.toContain('zebra');
    }
    const replies = await jsonReplies(FAIR, CLEARING);
    expect(replies.map(({ seed }) => seed)).toEqual(['', '', '', '', '', '1']);
  });

  test('a shown seed deals that game again', async () => {
    const [seed] = await seedsOf(DRAWN, 1);
    const [fair] = await jsonReplies(DRAWN);
    const [again] = await jsonReplies(DRAWN.replace('--no-assist', `--seed ${seed}`));
    expect(again.state).toEqual(fair.state);
  });

  test('one secret deals each game and its options a series of its own', async () => {
    const seedsAt = (args) => seedsOf(`${args} --no-assist --secret S`, 2);
    const games = [1, 2].map((most) => `colourcode --max-attempts ${most}`);
    games.push('memory', 'memory --level 2', 'gridmatch --level 1');
    const series = await Promise.all(games.map(seedsAt));
    expect(new Set(series.flat()).size).toBe(10);
    expect(await seedsAt('memory --level 1')).toEqual(series[2]);
    // A contest's series must be the same in every release.
    expect(series[2]).toEqual(['c01a194816d239c9a83b', 'afe6d16263089b30f96e']);
  });

  test('the next seed rests on the secret, and is too long to search for', async () => {
    const one = await seedsOf(FAIR, 4, withSecret('one'));
    const two = await seedsOf(FAIR, 4, withSecret('two'));
    expect(new Set([...one, ...two, deriveSeed('1')]).size).toBe(8);
    for (const seed of one.slice(1)) expect(seed).toMatch(/^[0-9a-f]{20}$/);
    expect(await seedsOf(`${FAIR} --secret one`, 4, withSecret('two'))).toEqual(one);
  });

  test('a level with few deals never falls back on a short seed', async () => {
    const seeds = await seedsOf('colourcode --max-attempts 1 --no-assist', 100);
    expect(seeds.filter((seed) => seed.length === 20)).toHaveLength(100);
  });

  test("under --daily, two games' deals do not lead to one seed", async () => {
    const lose = ['1', '2', '3', '4'];
    const lines = ['r', ...lose, 'menu', '3', 'r', 'a0', 'x'];
    const { files } = await runInMemory('colourcode --max-attempts 1 --daily --no-assist', lines);
    const seeds = String(bytesOf(files, 'records.txt')).match(/\b[0-9a-f]{20}\b/g);
    expect(new Set(seeds).size).toBe(2);
  });

  test('real runs differ after the given seed, and a recording of one replays', async () => {
    const { matchbox } = tempWorkspace();
    const input = [...CLEARING, 'r', 'hint', ''].join('\n');
    const run = async () =>
      lastReply(`${(await matchbox(`${FAIR} --json --record t`, input)).stdout.trimEnd()}\n`);
    const [first, second] = [await run(), await run()];
    expect(first.state.board).not.toEqual(second.state.board);
    expect((await matchbox('--script t', '')).stdout).toContain('1 passed, 0 failed');
  });

  test.each(['memory', '', 'memory --daily', '--seed 5'])(
    'a recording of %j holds the same deals, and no secret until the end',
    async (start) => {
      const files = filesWith();
      const lines = [...(start.includes('memory') ? [] : ['3']), 'a0', 'r', 'a0', 'level 4', 'a0'];
      const typed = lines.values();
      const player = () => {
        expect(String(bytesOf(files, 't'))).not.toMatch(/--(seed|secret)/);
        return typed.next().value;
      };
      const args = `${start} --no-assist --name Ann --record t`;
      const { out, status } = await runInMemory(args, player, { files, ...withSecret('drawn') });
      const opened = (text) => String(text).match(/a0 is a .*/g);
      expect([status, opened(out).length]).toEqual([0, 3]);
      expect(opened(bytesOf(files, 't'))).toEqual(opened(out));
    },
  );
});

test('the home screen suggests nothing that would be refused', async () => {
  expect((await runInMemory('--name Ann')).out).toMatch(/daily.*course|course.*daily/s);
  expect((await runInMemory('--name Ann --no-assist')).out).not.toMatch(/daily|course/);
});
