// The home screen in the line mode. fixtures/general/home.transcript shows it whole.
import { expect, test } from 'vitest';
import { createComputer, HOME, MONDAY } from '../../support/computer.ts';
import { DAILY, recordsOf } from '../../support/deals.ts';
import { jsonReplies } from '../../support/in-memory.ts';

const homeWith = (games) =>
  createComputer({ [`${HOME}/records.txt`]: recordsOf(games) }).open('--name Ann');

test.each([
  ['a chapter that is begun', [1, 2], 'GridMatch, puzzle 3'],
  ['the next game after a chapter', [1, 2, 3, 4, 5], 'Colour Code, puzzle 1'],
])('after free play it leads with more, and the course offers %s', async (_, solved, next) => {
  const window = await homeWith([...solved.map((puzzle) => ({ puzzle, stars: 3 })), {}]);
  expect(window.text).toMatch(new RegExp(`> More .*\\n.*Course +${next}.*\\n.*Today`));
});

test('it fits the window with many players, and counts those that are left out', async () => {
  const others = Array.from({ length: 300 }, (_, at) => ({
    name: `${'李'.repeat(at % 30)}P${at}`,
  }));
  const text = (await homeWith([{}, ...others])).text.split('\n').slice(-24).join('\n');
  expect(text).toMatch(/Today[\s\S]*Free play[\s\S]*Ann/);
  expect(Number(/(\d+) more/.exec(text)[1]) + text.match(/won 1 of 1/g).length).toBe(301);
});

test('it cuts nothing off for a daily that is begun, and a streak', async () => {
  const pc = createComputer();
  await pc.run(DAILY.args, [DAILY.win, 'daily memory', 'a0']);
  const { text } = await pc.open('--name Ann');
  expect(text).toContain(`Colour & Shape Match, daily ${MONDAY}: 1 move  `);
  expect(text).toContain('1 of 3 won, 2 to go; a streak of 1 day');
});

test('it shows what another window has added to the records', async () => {
  const pc = createComputer();
  const window = await pc.open('--name Ann');
  await pc.run('colourcode --puzzle 1 --name Ann', ['2 3']);
  expect(await window.type('menu')).toMatch(/Course +Colour Code, puzzle 2/);
});

test.each([
  ['1 4x5', [{ ok: true, state: { left: 20 } }]],
  ['1 samegame 4x5', [{ ok: true, message: expect.stringMatching(/4x5.*samegame|samegame.*4x5/) }]],
  ['1 f0', [{ state: { left: 80 } }, { ok: true, move: 2 }]],
  ['1 hint', [{ state: { left: 80 } }, { ok: true, hint: expect.any(String) }]],
  ['1 99x5', [{ ok: false, game: '' }]],
  [
    '1 --size 4x5',
    [{ ok: false, game: '', message: expect.stringMatching(/It takes a level from 1 to 6/) }],
  ],
  ['3 4x5', [{ ok: false, game: '' }]],
])('at the menu, %j does what was meant or deals nothing', async (typed, replies) => {
  expect((await jsonReplies('--seed 7', [typed])).slice(1)).toMatchObject(replies);
});
