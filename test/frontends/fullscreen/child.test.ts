import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { open } from '../../support/fullscreen/in-process.ts';
import { clickAt, KEYS } from '../../support/fullscreen/terminal.ts';

const WIN = 'New deal';
const QUESTION = 'Leave this game?';
const UNKIND = /slip|lose|Time|\d:\d\d|Guesses|hint|coach|review|does nothing|already/i;
const MAX_CLICKS = 300;

/** The middle of each card at level 1, and a corner of the large button, which is on a card too. */
const CARDS = [6, 16].flatMap((y) => [16, 40, 64].map((x) => ({ x, y })));
const LARGE_BUTTON = { x: 28, y: 13 };

const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => String.fromCharCode(from + at));
/** Every key but Ctrl-C, and the down arrow, with which Enter answers the question. */
const STRAY_KEYS = [
  ...range(1, 2),
  ...range(4, 127),
  ...[KEYS.up, KEYS.left, '\x1b[5~', '\x1b[6~', '\x1b[H', '\x1bOP', 'é', '\x1b[200~x\r\x1b[201~'],
];

async function gentleGame() {
  const screen = open();
  screen.type(':3 gentle\r');
  await screen.until('level 1 gentle');
  return screen;
}

/** Plays until the third win has been left. `stray` gives the keys to press before each click. */
async function playThree(random, stray = () => []) {
  const screen = await gentleGame();
  const seeds = new Set();
  let wins = 0;
  let wasWon = false;
  async function send(input) {
    screen.type(input);
    await screen.settle();
    const text = screen.text();
    expect(text).toContain('level 1 gentle');
    expect(text).not.toMatch(UNKIND);
    if (text.includes(QUESTION)) return;
    if (wasWon && !text.includes(WIN)) wins++;
    wasWon = text.includes(WIN);
    seeds.add(/seed (\S+)/.exec(text)[1]);
  }
  for (let clicks = 0; wins < 3 && clicks < MAX_CLICKS; clicks++) {
    for (const key of stray()) await send(key);
    await send(clickAt(wasWon ? LARGE_BUTTON : random.pick([...CARDS, LARGE_BUTTON])));
  }
  expect(wins).toBe(3);
  expect(seeds.size).toBe(4);
}

test.each([1, 2])('random clicks win three gentle games in a row (%i)', (seed) =>
  playThree(createRandom(`${seed}`, 'clicks')),
);

test('stray keys between the clicks lose nothing', () => {
  const random = createRandom('1', 'keys');
  const keys = random.shuffle(STRAY_KEYS);
  return playThree(random, () => keys.splice(0, 5));
});

test('after any one key, a click puts the cards back as they were', async () => {
  const screen = await gentleGame();
  await screen.click('a0');
  await screen.until('Find the other');
  const before = screen.text();
  // Enter and Space pick the card under the cursor, which is the open one.
  const cards = (text) => text.split('\n').slice(0, -3);
  for (const key of STRAY_KEYS.filter((one) => ![KEYS.up, KEYS.left].includes(one))) {
    screen.type(key + clickAt(CARDS[0]));
    await screen.settle();
    expect(cards(screen.text()), JSON.stringify(key)).toEqual(cards(before));
  }
});

test.each(['x', 'm', 'z', '>', '\x04', '\x1a'])(
  '%j asks first, and no letter answers',
  async (key) => {
    const screen = await gentleGame();
    screen.type(key);
    await screen.until(QUESTION);
    screen.type(`${range(97, 122).join('')} `);
    await screen.settle();
    expect(screen.text()).toMatch(/level 1 gentle[\s\S]*a0/);
    expect(screen.text()).not.toContain(QUESTION);
  },
);

test('the button that leaves is below the cards, so no click on a card leaves', async () => {
  const screen = await gentleGame();
  const rowOf = (text) =>
    screen
      .text()
      .split('\n')
      .findLastIndex((line) => line.includes(text));
  const lowestCardRow = rowOf('▀');
  screen.type('x');
  await screen.until(QUESTION);
  expect(rowOf('▼ Exit')).toBeGreaterThan(lowestCardRow);
});

test('the small button of the question leaves, by mouse or by keys', async () => {
  const screen = await gentleGame();
  await screen.click('m Menu');
  await screen.click('▼ Menu');
  await screen.until('Playing as');
  screen.type(`:3 gentle\rx${KEYS.down}\r`);
  expect(await screen.ended).toBe('end');
});

test('a window that is too small still asks, and Ctrl-C ends at once', async () => {
  const screen = await gentleGame();
  screen.resize(60, 20);
  screen.type('x');
  await screen.until(QUESTION);
  screen.type('\x03');
  expect(await screen.ended).toBe('end');
});

test('the small button of a win goes up a level, by the same rules', async () => {
  const screen = await gentleGame();
  const random = createRandom('3', 'clicks');
  for (let clicks = 0; !screen.text().includes(WIN) && clicks < MAX_CLICKS; clicks++) {
    screen.type(clickAt(random.pick(CARDS)));
    await screen.settle();
  }
  await screen.click('Level 2');
  await screen.until('level 2 gentle');
});

test('a loss by slips has a button for the gentle game', async () => {
  const screen = open();
  screen.type(':3\r:a0 a1 a1 a1 a1\r');
  await screen.until('Slips left      0');
  screen.pass(2000);
  await screen.click('Gentle game');
  await screen.until('level 1 gentle');
});
