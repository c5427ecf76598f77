import { describe, expect, test } from 'vitest';
import { createComputer } from '../../support/computer.ts';
import { open } from '../../support/fullscreen/in-process.ts';
import { bytesOf, jsonReplies, runInMemory, SMALL } from '../../support/in-memory.ts';

const CODE = 'g9cy38a4kbge';
const last = async (args, lines) => (await jsonReplies(args, lines)).at(-1);

describe.each([
  `${CODE}.`,
  `\`${CODE}\``,
  `\`${CODE}\`.`,
  `\u200b${CODE.toUpperCase()}\u200b`,
  CODE,
])('the code %j is the puzzle', (pasted) => {
  test.each([
    ['alone at the menu', [], [pasted]],
    ['alone in a game', ['colourcode'], [pasted]],
    ['after code', ['memory'], [`code ${pasted}`]],
    ['in a pasted command', ['memory'], [`matchbox gridmatch --code ${pasted}`]],
    ['in a shell', ['gridmatch', '--code', pasted], []],
  ])('%s', async (_, args, lines) => {
    const { seed, state } = await last(`gridmatch --code ${CODE}`, []);
    expect(await last(args, lines)).toMatchObject({ ok: true, seed, state });
  });
});

test.each([
  'matchbox',
  'matchbox solve x',
  'matchbox records',
  'matchbox --script tests',
  'matchbox memory --record t',
  'matchbox memory --name Bo',
  'matchbox memory --level',
  'matchbox memory; rm x',
  'matchbox gridmatch --board file',
  'matchbox colourcode --tiles',
  'matchbox daily --records file',
  'matchbox memory --seed "open',
])('%j belongs in a shell, and the game goes on', async (line) => {
  expect(await last(SMALL, ['b1', line])).toMatchObject({
    ok: false,
    move: 2,
    message: expect.stringContaining('belongs in a shell'),
  });
});

test("a command that ends as a card's result does is still run", async () => {
  expect(await last(SMALL, ['seed Friday, 10:30'])).toMatchObject({ seed: 'Friday, 10:30' });
});

test('a wrong value is refused as it is in a shell', async () => {
  const { message } = await last(SMALL, ['matchbox memory --level 9']);
  expect((await runInMemory('memory --level 9')).err).toContain(message);
});

test.each([CODE, 'matchbox memory --seed 1', 'matchbox daily'])(
  '--no-assist refuses %j',
  async (line) => {
    const { ok, message } = await last(`${SMALL} --no-assist`, [line]);
    expect([ok, message]).toEqual([false, expect.stringContaining('Under --no-assist')]);
  },
);

describe('at the name prompt', () => {
  test.each(['', 'memory'])('a person is asked again, and then gets the deal: %j', async (args) => {
    const pc = createComputer();
    await pc.run(args, [`matchbox ${SMALL}`, 'Bo', 'b1']);
    expect(pc.lines()).toMatchObject([{ name: 'Bo', game: 'gridmatch', seed: '1', measure: '17' }]);
  });

  test.each([
    [
      'Matchbox daily, Monday 2025-12-01',
      '☆☆☆ GridMatch 🟩❌➖➖',
      '★★★ Colour Code 🟩',
      'Streak: 2 days',
    ],
    ['Matchbox daily, Monday 2025-12-01', '0/3 GridMatch OX..', '1/3 Colour Code XO with help'],
    ['Matchbox GridMatch, level 1', '★★☆', '0 squares left (par 0), 1:02:03 (a replay)'],
    ['Matchbox Colour Code, level 2', '1/3 XO with help', '2 attempts, 0:07'],
  ])('no line of a whole card becomes the name, or is refused: %s, %s', async (...card) => {
    const pc = createComputer();
    await pc.run('--strict', [...card, `matchbox ${SMALL}`, 'Bo', 'b1']);
    expect(pc.lines()).toMatchObject([{ name: 'Bo', game: 'gridmatch', seed: '1', measure: '17' }]);
  });

  test('a pipe goes on as a guest, and its recording passes', async () => {
    const { files } = await runInMemory('--record t', [`matchbox ${SMALL}`, 'b1']);
    expect(String(bytesOf(files, 't'))).toMatch(/--name guest.*\n= game=gridmatch .* left=17 /s);
    expect((await runInMemory('--script t', [], { files })).out).toBe('1 passed, 0 failed\n');
  });
});

test('in the full screen a paste opens the command box, and Enter plays it', async () => {
  const screen = open();
  await screen.until('Press Enter');
  screen.type('\x1b[200~matchbox memory --level 2 --seed far\x1b[201~');
  await screen.until('Move or command');
  screen.type('\r');
  await screen.until('level 2 · seed far');
});
