import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.ts';
import { lamps, open } from '../support/fullscreen/in-process.ts';
import { KEYS } from '../support/fullscreen/terminal.ts';

const NO_COLOUR = { colour: false };

async function reviewOfLostGridMatch(looks) {
  const screen = open(GAMES, looks);
  screen.type(':1\r:a0 c5 d3 e2 e1 e1 e7 d7 c9 g5 h2\rv');
  await screen.until('Move 1 of 11');
  return screen;
}

test('a review opens at the move that lost, with both groups marked without colour', async () => {
  const screen = await reviewOfLostGridMatch(NO_COLOUR);
  const board = screen
    .text()
    .split('\n')
    .slice(1, 21)
    .map((line) => line.slice(0, 60))
    .join('');
  expect([board.match(/✗/g).length, board.match(/★/g).length]).toEqual([6, 3]);
  expect(screen.text()).toMatch(/Review +-✗--\?-{8}\?/);
  expect(screen.text()).toMatch(
    /✗ After a0, nothing can ever take c0 or 4 others.*\n ★ Better: f0/,
  );
  expect(board.match(/[-@+#]!/g)).toHaveLength(1);
});

test('keys and clicks step through a review, and Enter retries', async () => {
  const screen = await reviewOfLostGridMatch();
  for (const [keys, shown] of [
    ['nn', 'Move 5 of 11'],
    [KEYS.left, 'Move 4 of 11'],
    ['\x1b[F', 'The end: 34 squares left'],
    ['n', 'Move 1 of 11'],
    [`s${KEYS.right}`, /Better line.*Move 2 of 18/],
    [KEYS.escape, /Review.*Move 1 of 11/],
  ]) {
    screen.type(keys);
    await screen.until(shown);
  }
  await screen.click('10. g5');
  await screen.until('Move 10 of 11');
  screen.type(KEYS.enter);
  await screen.until(/assisted[\s\S]*Move +10\b[\s\S]*back before move 10/);
});

test('a solution plays by itself, pauses, and leads back to the end screen', async () => {
  const screen = open(GAMES, { animated: true });
  screen.type(':1\rGy');
  await screen.until(/Solution.*Move 1 of 18/);
  screen.pass(2000);
  await screen.until('Move 3 of 18');
  screen.type(KEYS.enter);
  await screen.until('Enter Play');
  screen.pass(5000);
  screen.type(KEYS.left);
  await screen.until('Move 2 of 18');
  screen.type(KEYS.enter);
  await screen.until('Enter Pause');
  screen.pass(60_000);
  await screen.until('The end: 8 squares left');
  screen.type(KEYS.escape);
  await screen.until('You gave up');
});

test('giving up memory shows its pairs on its own cards, and asks for nothing more', async () => {
  const screen = open();
  screen.type(':3\r');
  await screen.until(/Slips left +3/);
  screen.type(':a0\rGy');
  await screen.until(/Solution[\s\S]*★ next: /);
  expect(screen.text()).not.toMatch(/Find the other|\|::/);
  screen.type(KEYS.escape);
  await screen.until('You gave up');
  expect(screen.text()).not.toContain('Find the other');
});

test('a game with no reviewer can be stepped through beside its hints, and retried', async () => {
  const screen = open([lamps('a')]);
  screen.type(`:1\r:1 2 3\rv${KEYS.right}i`);
  await screen.until(/Move 2 of 3[\s\S]*\(lamp 2\) \(lamp 3\)[\s\S]*Out: 2\.[\s\S]*Try the last/);
  screen.type(KEYS.enter);
  await screen.until(/Lit +2/);
});
