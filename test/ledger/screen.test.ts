// What the screen says of a try is what the records get, and what a recording says.
import { describe, expect, test } from 'vitest';
import { createComputer, HOME, starsIn } from '../support/computer.ts';
import {
  COLOUR_DAILY,
  DAILY,
  FREE,
  MEMORY,
  PUZZLE,
  recordsOf,
  solutionOf,
  TUESDAY,
} from '../support/deals.ts';

describe('a daily that the player has won is announced as a replay', () => {
  test('after a change of player', async () => {
    const pc = createComputer();
    await pc.run(COLOUR_DAILY.args, [COLOUR_DAILY.win]);
    const window = await pc.open('daily colourcode --name Kid');
    expect(window.text).not.toMatch(/replay/i);
    await window.type('menu', 'name Ann');
    const text = await window.type('daily colourcode');
    expect(text).toMatch(/replay/i);
    expect(text).not.toMatch(/first try counts/i);
  });

  test('when it is loaded', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first, 'save', DAILY.rest]);
    const { text } = await pc.open('--load matchbox.save --name Ann');
    expect(text).toMatch(/replay/i);
    expect(text).not.toMatch(/first try counts/i);
  });
});

test.each([
  ['a daily', DAILY, /streak/i],
  ['a puzzle', PUZZLE, /chapter 1/i],
  ['a best', FREE, /best/i],
])('%s that was left and resumed ends as if it had never been left', async (_, deal, news) => {
  async function ending(pc, args) {
    const window = await pc.open(args);
    if (window.move() === 1) await window.type(deal.first);
    return (await window.type(deal.rest)).replace(/\d+:\d\d/g, 'TIME');
  }
  // Puzzle 2 completes the chapter.
  const records = recordsOf([1, 3, 4, 5].map((puzzle) => ({ puzzle })));
  const [straight, left] = [1, 2].map(() => createComputer({ [`${HOME}/records.txt`]: records }));
  // A best is news only once there is a game to beat.
  for (const pc of [straight, left]) await pc.run(FREE.args, ['seed 3', 'a1 b0 b1 c1']);
  await left.run(deal.args, [deal.first, 'x']);
  const text = await ending(left, 'resume');
  expect(text).toMatch(news);
  expect(text).toBe(await ending(straight, deal.args));
});

test('a win after a loss and again is a clean replay, and is not called assisted', async () => {
  const pc = createComputer();
  const window = await pc.open(FREE.args);
  await window.type(FREE.loss, 'again');
  const text = await window.type(FREE.win);
  expect([starsIn(text), /replay/i.test(text), /assisted/i.test(text)]).toEqual([3, true, false]);
  expect(pc.lines().at(-1)).toMatchObject({ stars: '3', replay: 'yes' });
});

describe('a recording', () => {
  /** The verdict on a win, without the other players' day. */
  const ending = (text) =>
    text
      .slice(text.lastIndexOf('You cleared'))
      .split(/-->|Today:|Press Enter/)[0]
      .replace(/\d+(:\d\d)+/g, 'TIME')
      .split(/\s+/);

  async function replayed(pc) {
    const transcript = pc.read(`${HOME}/t.transcript`);
    const elsewhere = createComputer({ [`${HOME}/t.transcript`]: transcript });
    elsewhere.clock.set('2031-07-01T09:00');
    expect(await elsewhere.run('--script t.transcript', [], { piped: true })).toContain('1 passed');
    return transcript;
  }

  test.each([
    ['matchbox resume', 'resume', []],
    ['Enter at the home screen', '', ['', '']],
    ['matchbox daily', 'daily gridmatch', ['']],
  ])(
    'of a daily resumed by %s has its stars and streak, and no other name',
    async (_, args, lead) => {
      const pc = createComputer();
      await pc.run('memory --seed 7 --name Mum', [MEMORY.win, 'daily gridmatch', DAILY.first]);
      await pc.run(DAILY.args, [DAILY.win]);
      pc.clock.set(`${TUESDAY}T18:30`);
      const [first, ...rest] = await solutionOf('daily gridmatch', TUESDAY);
      await pc.run(DAILY.args, [first, 'x']);

      const text = await pc.run(`${args} --record t.transcript`, [...lead, rest.join(' '), 'x']);
      expect([starsIn(text), text]).toEqual([3, expect.stringMatching(/streak\D*2|2\D*streak/i)]);
      const transcript = await replayed(pc);
      expect(ending(transcript)).toEqual(ending(text));
      expect(transcript).toMatch(/^\$ matchbox.* -i\b/m);
      expect(transcript).not.toMatch(/Mum|18:30|\/home/);
    },
  );

  test.each([
    ['a replay', [[FREE.loss]]],
    ['a replay of a game that was left', [[FREE.first]]],
    ['a win that is no best', [['seed 3', 'a1 b2 c2 b0 c1']]],
  ])('of %s says what the screen said', async (_, earlier) => {
    const pc = createComputer();
    for (const lines of earlier) await pc.run(FREE.args, lines);
    const text = await pc.run(`${FREE.args} --record t.transcript`, ['help', FREE.win, 'x']);
    expect(ending(await replayed(pc))).toEqual(ending(text));
  });

  test('of a daily that is won after midnight keeps the streak', async () => {
    const pc = createComputer();
    const window = await pc.open(`${DAILY.args} --record t.transcript`);
    await window.type(DAILY.first);
    pc.clock.set(`${TUESDAY}T00:01`);
    const text = await window.type(DAILY.rest, 'x');
    expect(ending(await replayed(pc))).toEqual(ending(text));
  });
});
