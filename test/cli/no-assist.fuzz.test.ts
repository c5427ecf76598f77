// Random commands under --no-assist, with every command of the table among them.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { memory } from '../../src/games/memory/game.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { assertProperty, IS_LONG, RUNS } from '../support/fuzz.ts';
import { lastReply, recordRows, runInMemory, SMALL } from '../support/in-memory.ts';

const HISTORIES = IS_LONG ? 2000 : RUNS / 5;
const MOVE = 'any legal move';
const COMMANDS = [
  ...CATALOGUE.commands.map(({ words }) => words[0]).filter((word) => word !== 'x'),
  ...['name Ann', 'name Scout', 'name 1', 'menu', 'back', 'level 1', 'level 2', 'mode classic'],
  ...['seed 1', 'resume 1', 'retry 1', 'puzzle 1', 'memory', 'colourcode', 'gridmatch 1'],
];
const lines = (commands) =>
  fc.array(
    fc.oneof(
      { arbitrary: fc.constant(MOVE), weight: 3 },
      { arbitrary: fc.constantFrom('name Ann', 'name Scout', 'menu', 'back'), weight: 2 },
      { arbitrary: fc.constantFrom(...commands), weight: 2 },
    ),
    { minLength: 10, maxLength: 50 },
  );

/** Plays in JSON, and gives the run with the lines as they were typed. */
async function play(args, script, choice) {
  const [typed, random] = [[], createRandom(choice)];
  const player = (out) => {
    const line = script[typed.length];
    if (line === undefined) return undefined;
    const { legal, game } = lastReply(out);
    const move = game === '' ? 'memory' : random.pick(legal.length > 0 ? legal : ['r']);
    typed.push(line === MOVE ? move : line);
    return typed.at(-1);
  };
  return { typed, ...(await runInMemory(`${args} --no-assist --name Ann --json`, player)) };
}

test(`in ${HISTORIES} runs, no deal is played twice`, async () => {
  const starts = [
    SMALL,
    'memory --seed 1',
    'memory --daily',
    'colourcode --rating 400',
    '--seed 1',
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...starts),
    lines(COMMANDS),
    fc.nat(),
    async (...run) => {
      const rows = recordRows((await play(...run)).files);
      const tries = new Set(rows.map((row) => row.find((field) => field.startsWith('try='))));
      expect(new Set(rows.map(([, , game, , seed]) => `${game} ${seed}`)).size).toBe(tries.size);
    },
  );
  await assertProperty(property, HISTORIES);
});

test(`in ${HISTORIES} runs, no reply depends on a card that was never face up`, async () => {
  const { deal } = memory.rules;
  // Once a game is over, its solution and review may show any card.
  const script = lines(
    COMMANDS.filter((line) => !/^(colourcode|gridmatch|solve|solution|review)/.test(line)),
  );
  const property = fc.asyncProperty(script, fc.nat(), async (...choices) => {
    // The same moves are typed again, with the cards that they never name in another order.
    const args = 'memory --level 4 --rules classic';
    const { typed, out } = await play(args, ...choices);
    const spy = vi.spyOn(memory.rules, 'deal').mockImplementation((seed, options) => {
      const state = deal(seed, options);
      const { cards, columns } = state.deal;
      const unseen = [...cards.keys()].filter(
        (place) => !typed.includes(`${'abcd'[Math.floor(place / columns)]}${place % columns}`),
      );
      const moved = cards.map((card, place) =>
        unseen.includes(place) ? cards[unseen.at(unseen.indexOf(place) - 1)] : card,
      );
      return { ...state, deal: { ...state.deal, cards: moved } };
    });
    const again = await play(args, typed, 0).finally(() => spy.mockRestore());
    expect(again.out).toBe(out);
  });
  await assertProperty(property, HISTORIES);
});

test('a command that does not say it is fair is refused', async () => {
  const peek = { words: ['peek'], about: 'look', run: (context) => ({ ...context, events: [] }) };
  const commands = [...CATALOGUE.commands, peek];
  vi.spyOn(CATALOGUE, 'commands', 'get').mockReturnValue(commands);
  const { out } = await runInMemory('memory --no-assist', ['peek']);
  vi.restoreAllMocks();
  expect(out).toContain("Under --no-assist, 'peek' is refused.");
});
