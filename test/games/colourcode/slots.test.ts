import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { formatPlacedTile } from '../../../src/games/colourcode/stack.ts';
import { answer, colourcode, dealt, moveOf, played } from '../../support/colourcode/playing.ts';
import { bytesOf, filesWith, jsonReplies } from '../../support/in-memory.ts';

const stackAfter = (...moves) => colourcode.observe(played(dealt(4, 1), ...moves).state).stack;

test.each([
  ['1,under 2/90,under 3', '3 2/90 1'],
  ['under 1,2,under 3', '3 1 2'],
  ['1,2,3,take 2', '1 3'],
  ['1,2,3,take 2,4', '1 3 4'],
  ['1,2,3,take 2,put 4 in 2', '1 4 3'],
  ['1,2,put 1 in 4,lift', '2'],
  ['1,2,put 1/180 in 2', '2 1/180'],
  ['1,2,put 5 in 1', '5 2'],
  ['1,2,3,4,take 2', '1 3 4'],
  ['1,2,3,4,turn 5,tiles,take 1', '2 3 4'],
  ['1,2,3,4,under 2', '2'],
])('%s leaves %s', (moves, stack) => {
  expect(stackAfter(...moves.split(',')).join(' ')).toBe(stack);
});

test('a change to a wrong stack that leaves it full is another attempt', () => {
  const { state, message } = played(dealt(4, 1), '1', '2', '3', '4', 'put 1 in 4');
  expect(message).toMatch(/^WRONG: 4 2 3 1 /);
  expect(state.attempts).toBe(3);
});

test.each([
  ['1', 'take 2', 'Tile 2 is not in the stack'],
  ['1,2,3,4', 'take 5', 'Tile 5 is not in the stack'],
  ['1,2,3,4,5', 'take 1', 'Tile 1 is not in the stack'],
  ['1', 'take 10', 'There is no tile 10'],
  ['1', 'under 1', 'already laid'],
  ['1', 'put 2 in 5', 'There is no slot 5'],
  ['1', 'put 2 in 0', 'There is no slot 0'],
  ['1,2,3,4', 'put 2 in 2', 'already lies that way'],
])('after %s, %s is refused', (moves, typed, reason) => {
  const { state } = played(dealt(4, 1), ...moves.split(','));
  expect(answer(state, typed).reason).toContain(reason);
});

test.each(['under 3/90', 'put 3/90 in 2', 'take 3'])('%s reads with or without spaces', (typed) => {
  expect(colourcode.formatMove(moveOf(typed))).toBe(typed);
  expect(moveOf(typed.replaceAll(' ', ''))).toEqual(moveOf(typed));
});

test.each(['under', 'take top', 'put 3', 'put 3 in'])('%s is answered with an example', (typed) => {
  expect(colourcode.parseMove(typed.split(' ')).reason).toContain(`as ${typed.split(' ')[0]} 3`);
});

test.each([
  ['take 1', true],
  ['put 1 in 2', true],
  ['put 1/90 in 1', false],
  ['put 2 in 1', true],
  ['put 2 in 3', false],
  ['under 2', false],
])('whether %s takes a tile back, for the stars: %s', (typed, counts) => {
  expect(played(dealt(4, 1), '1', typed).events.some(colourcode.spoilsCleanWin)).toBe(counts);
});

describe.each([1, 2, 3, 4, 5])('level %i', (level) => {
  test('200 deals are each won from the top down with under alone', () => {
    for (let seed = 0; seed < 200; seed++) {
      const start = dealt(level, seed);
      const topFirst = colourcode.solution(start).right.toReversed();
      const { state } = played(start, ...topFirst.map((tile) => `under ${formatPlacedTile(tile)}`));
      expect([state.status, state.attempts], `seed ${seed}`).toEqual(['won', 1]);
    }
  });

  test('after any edits, hints and the solution win with no further attempt', () => {
    for (let seed = 0; seed < 15; seed++) {
      const random = createRandom(`${seed}`, 'edits', level);
      let { state } = played(dealt(level, seed), 'under 1');
      const { hand, needed, turns } = state.puzzle;
      const upTo = (most) => random.pick(Array.from({ length: most }, (_, at) => at + 1));
      for (let edit = 0; edit < 2 * seed; edit++) {
        const kind = random.pick(['lay', 'under', 'put', 'put', 'take']);
        const move = {
          kind,
          tile: upTo(hand.length),
          turn: random.pick(turns),
          slot: upTo(needed),
        };
        const reply = colourcode.play(state, move);
        if (reply.ok && reply.value.state.status === 'playing') state = reply.value.state;
      }
      const { moves } = colourcode.solution(state);
      let hinted = state;
      for (const _ of moves)
        hinted = colourcode.play(hinted, colourcode.hint(hinted).move).value.state;
      const solved = played(
        state,
        ...moves.map((move) => colourcode.formatMove(move, state)),
      ).state;
      for (const end of [hinted, solved])
        expect([end.status, end.attempts], `seed ${seed}`).toEqual(['won', state.attempts]);
    }
  });
});

test('a hint keeps the right tiles of a stack that is built from the top', () => {
  const start = dealt(4, 1);
  const top = formatPlacedTile(colourcode.solution(start).right.at(-1));
  const { state } = played(start, `under ${top}`);
  expect(colourcode.hint(state).move).toMatchObject({ kind: 'under' });
  expect(colourcode.mistakes(state)).toEqual([]);
});

// The one right stack of this deal is 1 2 3 4.
describe('a stack that is built with under', () => {
  const repliesTo = (...lines) => jsonReplies('colourcode --seed 3', lines);

  test.each([
    ['under 4', 'under 3'],
    ['4, under 3', 'under 2'],
    ['under 2, under 1', '3'],
    ['3, under 2', 'under 1'],
  ])('%s is right so far, and the hint is %s', async (moves, hint) => {
    const replies = await repliesTo(moves, 'hint', 'solve', 'review', 'review 1');
    const [hinted, , reviewed, first] = replies.slice(-4);
    expect(hinted.hint).toBe(hint);
    expect(reviewed.message).toContain('No mistake');
    expect(first.message).toContain('was right');
  });

  test.each(['under 4, under 3, under 1, under 2', '4, under 3, under 1'])(
    '%s first went wrong at move 3',
    async (moves) => {
      const replies = await repliesTo(moves, 'solve', 'review 2', 'review 3', 'retry');
      const [second, third, retried] = replies.slice(-3);
      expect(second.message).toContain('Tile 3 was right');
      expect(third.review).toMatchObject({ played: 'under 1', better: 'under 2' });
      expect(retried.state.stack).toEqual(['3', '4']);
    },
  );
});

test('a save carries the moves, one word each, and those undone', async () => {
  const moves = ['under 3/90', '1', 'put 2 in 1', 'under 4', 'take 1', 'put 5/180 in 4', 'undo'];
  const files = filesWith();
  const saved = await jsonReplies('colourcode --level 4 --seed 1', [...moves, 'save a'], { files });
  expect(String(bytesOf(files, 'a'))).toContain('moves: under3/90 1 put2in1 under4 take1\n');
  const [loaded, redone] = await jsonReplies('--load a', ['redo'], { files });
  expect(loaded.state).toEqual(saved.at(-1).state);
  expect(redone.state).toEqual(saved[6].state);
});
