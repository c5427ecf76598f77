import { expect, test, vi } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { ok } from '../../src/base/result.ts';
import { promptFor } from '../../src/frontends/text/prompt.ts';
import { describeResult } from '../../src/frontends/text/reply.ts';
import { GAMES } from '../../src/games/registry.ts';
import { wrap } from '../../src/screen/layout.ts';
import { lineWidth } from '../../src/screen/text.ts';
import { menuChoices } from '../../src/session/menu-choice.ts';
import { createRunner } from '../../src/session/runner.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { createFixedClock } from '../../src/transcript/virtual-world.ts';
import {
  CLEARING,
  filesWith,
  jsonReplies,
  lastReply,
  recordRows,
  runInMemory,
  SMALL,
} from '../support/in-memory.ts';

const LOSING = 'a0 c4 d1 c3';

/** A session at a terminal's prompt. `type` gives the last result of a line. */
function atTerminal(games = GAMES) {
  const recorded = [];
  const runner = createRunner(
    { ...CATALOGUE, games, player: 'Ann', stage: 'menu', seed: '7', interactive: true },
    { clock: createFixedClock(), onLinePlayed: ({ text }) => recorded.push(text) },
  );
  const type = (line) => [...runner.submit(ok(line))].findLast(Boolean);
  return { type, recorded, round: () => runner.session().round };
}

/** Plays at random until the game ends, or gives up after so many moves. */
function playBadly({ type, round }, moves) {
  const random = createRandom('7', 'badly');
  const { rules } = round().game;
  for (let made = 0; made < moves && !round().log.now.outcome; made++)
    type(rules.formatMove(random.pick(rules.legalMoves(round().log.now.state))));
  if (!round().log.now.outcome) type('solve');
}

test.each([
  'review 0',
  'review 5',
  'review -1',
  'review 1.5',
  'retry 0',
  'retry 5',
  'retry two',
  'solution 7',
])('%s is refused with the reason, and costs nothing', async (line) => {
  const files = filesWith();
  const [end, refused, after] = (await jsonReplies(SMALL, [LOSING, line, 'u'], { files })).slice(
    -3,
  );
  expect(refused).toEqual({
    ...end,
    ok: false,
    message: expect.stringMatching(/^There is no move .* has [45] moves/),
  });
  expect(after.message).toBe('Took back c3.');
  expect(recordRows(files)).toHaveLength(1);
});

test('a review or a solution before the end, or a retry of no move, is refused and is no help', async () => {
  const files = filesWith();
  const replies = await jsonReplies(
    SMALL,
    ['retry 1', 'b1', 'review', 'review 1', 'solution 1', 'retry', 'retry 2', ...CLEARING.slice(1)],
    { files },
  );
  expect(replies.slice(1, 8).map(({ ok }) => ok)).toEqual([
    false,
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
  expect(replies.at(-1).message).not.toContain('Assisted');
});

test('review followed by anything but a number is two commands', async () => {
  const replies = await jsonReplies(SMALL, [LOSING, 'review again']);
  expect(replies.slice(-2)).toMatchObject([{ status: 'lost' }, { status: 'playing', move: 1 }]);
  expect(replies.at(-2)).not.toHaveProperty('review');
});

test('a retry after the end goes on in the same try, whose first end counts', async () => {
  const results = async (lines) =>
    recordRows((await runInMemory(SMALL, lines)).files).map((row) => `${row[5]} ${row[9]}`);
  expect(await results([LOSING, 'retry 2'])).toEqual(['lost no']);
  expect(await results([LOSING, 'retry 2', 'c4'])).toEqual(['lost no']);
  expect(await results([LOSING, 'retry', ...CLEARING])).toEqual(['lost no']);
  expect(await results(['a0 c4', 'retry 1', ...CLEARING])).toEqual(['won yes']);
});

test('a win on a retry adds to no run of wins', async () => {
  const { files } = await runInMemory(SMALL, [LOSING, 'retry 1', ...CLEARING]);
  const { players } = JSON.parse((await runInMemory('records --json', [], { files })).out);
  expect(players).toMatchObject([{ games: 1, won: 0, streak: 0 }]);
});

test('a course puzzle that is won on a retry earns one star', async () => {
  const files = filesWith();
  const opening = ['1', 'solve', 'retry 1'];
  const next = (out) => {
    const { status, hint } = lastReply(out);
    return opening.shift() ?? (status === 'won' ? undefined : (hint ?? 'hint'));
  };
  const replies = await jsonReplies('colourcode --puzzle 6', next, { files });
  expect(replies.at(-1)).toMatchObject({ status: 'won', stars: 1 });
  const [{ stars }] = await jsonReplies('course', [], { files });
  expect(stars.colourcode[5]).toBe(1);
});

test('a bare retry of a game given up with no mistake goes on from where it stopped', async () => {
  const replies = await jsonReplies(SMALL, ['b1', 'solve', 'retry']);
  expect(replies.at(-1)).toEqual({ ...replies[1], message: expect.any(String) });
});

test('Enter steps at a terminal, is recorded as its command, and makes no search twice', () => {
  const [game] = GAMES;
  const analysis = { ...game.analysis, solution: vi.fn(game.analysis.solution) };
  const reviewer = { ...game.reviewer, review: vi.fn(game.reviewer.review) };
  const session = atTerminal([{ ...game, analysis, reviewer }]);
  for (const line of [
    '1',
    'a0 c5 d3',
    'solve',
    '',
    '',
    'review',
    '',
    '',
    'review 1',
    'review',
    'solution 1',
    'help',
    '',
  ])
    session.type(line);
  expect(session.recorded.slice(3).join()).toBe(
    'solution 1,solution 2,review,review 1,review 2,review 1,review,solution 1,help,coach',
  );
  expect(reviewer.review).toHaveBeenCalledOnce();
  expect(analysis.solution).toHaveBeenCalledOnce();
});

test('a review is made again for a game that has gone another way', async () => {
  const replies = await jsonReplies(SMALL, [
    LOSING,
    'review 1',
    'retry 1',
    ...CLEARING,
    'review 1',
  ]);
  expect(replies.at(-1).review).toMatchObject({ played: 'b1', better: null });
});

test.each(menuChoices(GAMES))(
  'every move of a review and a solution of %s fits 80x24',
  (choice) => {
    const session = atTerminal();
    session.type(choice);
    playBadly(session, 7);
    const { moves } = session.round().log.now;
    const reviews = Array.from({ length: moves }, (_, at) => `review ${at + 1}`);
    for (const line of [...reviews, 'solution 1', 'solution 2']) {
      const result = session.type(line);
      const { message, detail } = describeResult(result);
      const page = [...wrap(message), '', ...detail, '', ...promptFor(result.session)];
      expect(detail.length, line).toBeGreaterThan(0);
      expect(page.length, line).toBeLessThanOrEqual(24);
      expect(Math.max(...page.map(lineWidth)), line).toBeLessThanOrEqual(80);
    }
  },
);

test('Colour Code blames the first wrong tile, however the stack was built', async () => {
  const blamed = async (moves) => {
    const reviews = moves.map((_, at) => `review ${at + 1}`);
    const replies = await jsonReplies('colourcode --level 3 --seed 3', [
      ...moves,
      'solve',
      ...reviews,
    ]);
    return replies.slice(-moves.length).map(({ review }) => review.better);
  };
  // The right stack is 4/90 2 5.
  expect(await blamed(['4/90', '1', '5'])).toEqual([null, '2', null]);
  expect(await blamed(['under 5', 'under 1', 'under 4/90'])).toEqual([null, 'under 2', null]);
  expect(await blamed(['under 5', 'under 2'])).toEqual([null, null]);
});
