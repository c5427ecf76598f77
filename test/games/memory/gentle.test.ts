import { expect, test } from 'vitest';
import { filesWith, jsonReplies, runInMemory } from '../../support/in-memory.ts';

const GENTLE = 'memory --seed 7 --rules gentle';
const WIN = 'a0 a1 a1 a1 a1 a1 b2 a1 a2 b0 b1';
const faceUp = ({ state }) =>
  state.cards.flatMap((row, at) =>
    row.flatMap((card, column) => (card ? `${'ab'[at]}${column}` : [])),
  );

test('a wrong guess stays up until the next pick, through other commands, undo and a save', async () => {
  const lines = ['a0', 'a1', 'par', 'save', 'a2', 'undo', 'b2', 'load'];
  const replies = await jsonReplies(GENTLE, lines);
  expect(replies.slice(2, 9).map((reply) => faceUp(reply).join(' '))).toEqual([
    'a0 a1',
    'a0 a1',
    'a0 a1',
    'a0 a2',
    'a0 a1',
    'a0 b2',
    'a0 a1',
  ]);
});

test('a wrong guess is still up when the game is resumed', async () => {
  const files = filesWith();
  await runInMemory(`${GENTLE} --name Ann`, ['a0 a1'], { files });
  const { out } = await runInMemory('--json --name Ann', ['resume'], { files });
  const resumed = JSON.parse(out.split('\n')[1]);
  expect(faceUp(resumed)).toEqual(['a0', 'a1']);
});

test('no number of slips loses, and JSON has no limit', async () => {
  const replies = await jsonReplies(GENTLE, [`a0${' a1'.repeat(50)}`]);
  const { status, state } = replies.findLast((reply) => reply.state?.slips === 49);
  expect(status).toBe('playing');
  expect(state.rules).toBe('gentle');
  expect(Object.keys(state).join()).not.toContain('Left');
});

test('the line mode has no clock, count of mistakes or advice, and Enter keeps the rules', async () => {
  const { out } = await runInMemory(`${GENTLE} -i --name Ann`, [
    ...WIN.split(' '),
    '',
    'level 2',
    'r',
  ]);
  expect(out).toContain('You found all 3 pairs!');
  expect(out).not.toMatch(/slip|guesses|\d:\d\d|review|coach|hint|without/i);
  expect(out.match(/level \d\b.*\. Seed/g)).toEqual(
    [1, 1, 2, 2].map((level) => `level ${level} gentle. Seed`),
  );
});

test.each([
  ['memory --seed 7', true],
  ['memory --seed 7 --max-guesses 4', false],
])('a loss in %s offers the gentle game: %s', async (args, isOffered) => {
  const { out } = await runInMemory(args, ['a0 a1 a1 a1 a1']);
  expect(out).toContain('You lose');
  expect(out.includes("'mode gentle'")).toBe(isOffered);
});
