import { expect, test } from 'vitest';
import { filesWith, jsonReplies, runInMemory } from '../../support/in-memory.ts';

const LARGE = '--size 10x10 --symbols 5 --seed 2';

test("the solver's own line wins where par is not proven, and a worse line loses", async () => {
  const game = `gridmatch ${LARGE}`;
  const [dealt, solved] = await jsonReplies(game, ['solve']);
  const line = solved.message.split('\n')[1];
  expect((await jsonReplies(game, [line])).at(-1)).toMatchObject({
    status: 'won',
    message: expect.stringContaining('The solver did no better: you won!'),
  });

  const firstMove = (out) => JSON.parse(out.trimEnd().split('\n').at(-1)).legal[0];
  expect(dealt.legal.length).toBeGreaterThan(1);
  expect((await jsonReplies(game, firstMove)).at(-1).status).toBe('lost');
});

test.each([LARGE, '--rules samegame --size 9x9 --seed 3'])(
  'the line of matchbox solve wins: %s',
  async (options) => {
    const board = (await runInMemory(`deal ${options}`)).out.split('\n');
    const rules = options.includes('samegame') ? 'samegame' : 'standard';
    const [{ moves }] = await jsonReplies(`solve - --work 1000 --rules ${rules}`, board);
    expect((await jsonReplies(`gridmatch ${options}`, moves)).at(-1).status).toBe('won');
  },
);

test.each(['standard', 'samegame'])(
  'a line at the ceiling of a large board is proven best, under the %s rules',
  async (rules) => {
    const rows = [`c${'a'.repeat(29)}`, ...Array(25).fill('b'.repeat(30))];
    const files = filesWith({ 'b.txt': rows.join('\n') });
    const game = `gridmatch --board b.txt --rules ${rules}`;
    expect((await jsonReplies(game, ['a1 z0'], { files })).at(-1)).toMatchObject({
      status: 'won',
      state: { left: 1 },
      message: expect.stringContaining('Nothing better exists'),
    });
  },
);
