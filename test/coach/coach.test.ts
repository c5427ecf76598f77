import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { deal, play } from '../../src/index.ts';
import { createComputer, starsIn } from '../support/computer.ts';
import { CLEARING, jsonReplies, SMALL } from '../support/in-memory.ts';

/** Moves 1 and 2 are mistakes. */
const LOSING = 'a0 c4 d1 c3';
const small = (...lines) => lines.reduce(play, deal('gridmatch', '1', { size: '4x5', symbols: 3 }));

function playOut(from, choose) {
  let position = from;
  while (position.status === 'playing') position = play(position, choose(position));
  return position;
}

test('it goes back to the last mistake, and after that game to the one before', () => {
  const second = small(LOSING, 'coach');
  expect(second).toMatchObject({ ok: true, coached: true, move: 2, state: small('a0').state });
  expect(second.message).toContain('Par was already lost: the best now is 3 squares left.');
  expect(second.message).not.toContain('b2');

  const ended = playOut(second, (at) => at.legal.find((move) => play(at, move).ok));
  expect(ended).toMatchObject({ status: 'lost', coached: true, state: { left: 3 } });
  expect(play(ended, 'coach')).toMatchObject({ move: 1, state: { left: 20 } });
});

test('a mistake is turned down with its reason, changes nothing, and drops the rest of its line', () => {
  const coached = small(LOSING, 'coach');
  expect(play(coached, 'c4 b2')).toEqual({
    ...coached,
    ok: false,
    message: expect.stringContaining("To leave 3, the @ at b1 can only go with c4's group."),
    why: {
      kind: 'stranded',
      squares: ['b1', 'd0'],
      stray: 'b1',
      partners: ['c4', 'd0', 'd2', 'd3', 'd4'],
      needed: true,
    },
  });
  expect(play(coached, 'z9')).not.toHaveProperty('why');
});

test('with no mistake so far it judges from here, and `coach off` stops it', () => {
  const coached = small('coach');
  expect(coached).toMatchObject({ ok: true, coached: true, move: 1 });
  expect(play(coached, 'a0').ok).toBe(false);
  const off = play(coached, 'coach off a0');
  expect([off.ok, off.move, 'coached' in off]).toEqual([true, 2, false]);
  expect(play(coached, 'again')).not.toHaveProperty('coached');
});

test('redo cannot bring a mistake back', () => {
  expect(small('a0 c4 coach undo redo')).toMatchObject({ ok: false, move: 1, why: {} });
});

test('in each position the first hint is a nudge, and the second names the move', () => {
  const nudged = small('coach hint');
  expect(nudged).not.toHaveProperty('hint');
  expect(nudged.message).not.toMatch(/[a-d]\d/);
  expect(play(nudged, 'hint').hint).toBe('b1');
  expect(play(nudged, 'hint b1 hint')).not.toHaveProperty('hint');
});

test.each([
  ['gridmatch', { level: 3 }],
  ['colourcode', { level: 3, 'max-attempts': 2 }],
  ['memory', { level: 3 }],
])('any moves that the coach lets through win a lost game of %s', (game, options) => {
  for (let seed = 0; seed < 5; seed++) {
    const random = createRandom(seed, 'coach');
    const atRandom = ({ legal }) => random.pick(legal);
    const lost = playOut(deal(game, `${seed}`, options), atRandom);
    if (lost.status === 'won') continue;
    expect(playOut(play(lost, 'coach'), atRandom)).toMatchObject({ status: 'won', stars: 1 });
  }
});

test('a tile that is both too low and turned wrongly is told both', () => {
  const coached = play(deal('colourcode', '3', { level: 3 }), 'coach 4/90');
  expect(play(coached, '5').message).toContain('Tile 5 belongs higher up:');
  expect(play(coached, '5/90').message).toContain('Tile 5/90 is too low and turned wrongly:');
});

test("against a rival, it says what the rival's pairs leave within reach", () => {
  const start = deal('memory', '3', { level: 2, versus: 'Bob' });
  const pairs = play(deal('memory', '3', { level: 2 }), 'solve').message.match(/\w\d \w\d/g);
  const miss = `${pairs[4].slice(0, 2)} ${pairs[5].slice(0, 2)}`;
  const afterRivalTakes = (count) =>
    play(start, `${miss} ${pairs.slice(0, count).join(' ')} ${miss} ${miss} coach`).message;
  expect(afterRivalTakes(2)).toContain('The game can still be won.');
  expect(afterRivalTakes(3)).toContain('The best from here is a draw.');
  expect(afterRivalTakes(4)).toContain('The game was already lost.');
});

test('a game that was given up with no mistake goes on from where it stopped', () => {
  expect(small('b1 solve coach')).toMatchObject({ status: 'playing', move: 2, coached: true });
});

test('a position that is too large to judge is let through, and the coach says so', () => {
  const coached = play(deal('gridmatch', '1', { rules: 'samegame' }), 'coach');
  expect(play(coached, coached.legal[0])).toMatchObject({
    ok: true,
    move: 2,
    message: expect.stringContaining('too large to judge'),
  });
});

test('a card that is turned down stays hidden', async () => {
  const args = 'memory --level 2 --seed 3 --rules classic';
  const window = await createComputer().open(args, { piped: true });
  const { message } = play(deal('memory', '3', { level: 2 }), 'solve');
  const [[first], [seen, partner], [hidden]] = message
    .match(/\w\d \w\d/g)
    .map((pair) => pair.split(' '));
  const colour = play(deal('memory', '3', { level: 2 }), hidden).message.match(/a (\w+) square/)[1];
  await window.type(`${first} ${seen} ${partner} coach`);
  const reply = await window.type(hidden);
  expect(reply).toContain('you saw the other');
  expect(reply).not.toContain(colour);
});

test.each([
  ['with no game', '', [], 'No game is on'],
  ['under --no-assist', `${SMALL.replace('--seed 1', '--no-assist')}`, [], 'refused'],
  ['after a game with no mistake', SMALL, [CLEARING.join(' ')], 'no mistake'],
])('%s it says why, and changes nothing', async (_, args, lines, words) => {
  const [before, refused] = (
    await jsonReplies(`${args} --name Ann`.trim(), [...lines, 'coach'])
  ).slice(-2);
  expect(refused).toEqual({ ...before, ok: false, message: expect.stringContaining(words) });
});

test('a coached game counts as a retry does, also when it is left and resumed', async () => {
  const linesAfter = async (command) => {
    const computer = createComputer();
    await computer.run(`${SMALL} --name Ann`, ['a0 b2 solve', command, 'b1', 'x']);
    const window = await computer.open('resume');
    const isOn = window.text.includes("'coach off'");
    const stars = starsIn(await window.type(CLEARING.slice(1).join(' ')));
    const lines = computer
      .lines()
      .map(({ result, assisted, replay }) => [result, assisted, replay]);
    return { isOn, stars, lines, games: (await computer.totals('Ann')).games };
  };
  const retried = await linesAfter('retry');
  expect(retried).toMatchObject({ isOn: false, stars: 1, games: 1 });
  expect(await linesAfter('coach')).toEqual({ ...retried, isOn: true });
});

test('the coach stays off in a game that is resumed after `coach off`', async () => {
  const computer = createComputer();
  await computer.run(`${SMALL} --name Ann`, ['coach', 'b1', 'coach off', 'x']);
  const window = await computer.open('resume');
  expect(window.text).not.toContain("'coach off'");
  expect(starsIn(await window.type(CLEARING.slice(1).join(' ')))).toBe(1);
});

test('Enter leads to the coach after a loss, unless there is nothing for it to show', async () => {
  const computer = createComputer();
  expect(await computer.run(`${SMALL} --name Ann`, [LOSING, ''])).toContain('Back before move 2.');
  const unlucky = await computer.run('memory --level 2 --seed 3 --max-guesses 1 --name Ann', [
    'a0 a1',
  ]);
  expect(unlucky).toMatch(/You lose[\s\S]*Press Enter for a new deal/);
});
