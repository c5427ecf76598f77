import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { menuChoices } from '../../../src/session/menu-choice.ts';
import { lamps, open } from '../../support/fullscreen/in-process.ts';
import { clickAt, KEYS } from '../../support/fullscreen/terminal.ts';

test.each(menuChoices(GAMES))('%s fits 80x24, with its rules whole', async (choice) => {
  const screen = open();
  screen.type(`:${choice}\r`);
  // A hand of nine tiles takes the side panel's place, and a child's game has none.
  const hasNoPanel = /colourcode [46]|gentle/.test(choice);
  await screen.until(hasNoPanel ? /slot 1|guess until/ : /Move +1[\s\S]*Time +0:00/);
  expect(screen.text()).not.toContain('…');
});

test('a game with no scene is reached among many, and played by mouse and keys', async () => {
  const screen = open([...GAMES, ...[...'abcdef'].map((id) => lamps(id))]);
  await screen.click('◀');
  await screen.until(/Lamps f[\s\S]*Put out every lamp/);
  await screen.click('Play  ');
  await screen.click('(lamp 2)');
  await screen.until('Out: 2.');
  screen.type(`${KEYS.left}\r`);
  await screen.until('Out: 1.');
  screen.type(' ');
  await screen.until(/Well played[\s\S]*All dark/);
});

test('what is typed during a search waits its turn, and a hint moves the cursor', async () => {
  let ready = false;
  const screen = open([lamps('a', () => ready)]);
  screen.type('1\ri');
  await screen.until('Thinking');
  screen.type('\r');
  screen.pass(2000);
  await screen.until(/Lit +3[\s\S]*Time +0:02/);
  ready = true;
  await screen.until('Out: 3.');
});

test('Ctrl-C does not wait for a search', async () => {
  const screen = open([lamps('a', () => false)]);
  screen.type('1\ri');
  await screen.until('Thinking');
  screen.type('\x03');
  await expect(screen.ended).resolves.toBe('end');
});

test('a wrong guess shows for a moment and turns back, even with animation off', async () => {
  const screen = open();
  screen.type(':memory 2\r\rl\r');
  await screen.until('✗');
  screen.pass(1500);
  await screen.until(/^[^✗]*▶[^✗]*$/);
});

test('the computer’s turn is shown card by card', async () => {
  const screen = open(GAMES, { animated: true });
  screen.type('3');
  await screen.click('hard');
  await screen.click('Level 2');
  await screen.until('Computer');
  screen.type('hhhkk\rl\r');
  await screen.until(/Move +3/);
  const faces = (...marks) => new RegExp(['^', ...marks, '$'].join('[^▶✗✓]*'));
  screen.pass(500);
  await screen.until(faces('✗', '✗'));
  screen.pass(900);
  await screen.until(faces('▶'));
  screen.pass(900);
  await screen.until(faces('[✗✓]', '[✗✓]'));
});

test('a large hand has pages, and a hint turns to its tile and shows it turned', async () => {
  const screen = open();
  screen.type(':colourcode 5\r');
  // The start screen has an arrow too.
  await screen.until('1/3');
  await screen.click('▶');
  await screen.until(/2\/3[\s\S]*7 diamond/);
  screen.type(KEYS.left);
  await screen.until(/1\/3[\s\S]*6 frame/);
  for (let laid = 0; laid < 6; laid++) screen.type('i\r');
  await screen.until('You solved level 5 in 1 attempt');
});

test('a wrong stack is marked, and Backspace lifts a tile', async () => {
  const screen = open();
  screen.type(':colourcode 1\r\rl\rl\rl\r');
  await screen.until(/cells wrong[\s\S]*></);
  screen.type('\x7f');
  await screen.until('Lifted tile 4');
});

test('a mode that is ticked by keys leads back to the levels, and the panel says whose turn it is', async () => {
  const screen = open();
  screen.type('3jjjjjl\r\r');
  await screen.until(/level 1 versus[\s\S]*Turn +Ann/);
});

test('a game under way is left for a new deal only at a second asking', async () => {
  const screen = open();
  screen.type(':gridmatch\r:b1\rr');
  await screen.until('Leave this game?');
  screen.type('\r');
  await screen.until(/seed 7\b[\s\S]*Move +2[\s\S]*Undo/);
  screen.type('rr');
  await screen.until(/seed [a-z][\s\S]*Move +1/);
});

test.each([
  [':gridmatch\rS\r', 'Press < to go on from here.'],
  [':gridmatch\r:zzzz\r', 'Press ? for a list.'],
  [':colourcode 2\ri', /Put tile [^:]*\. +\n/],
  [':memory 4 hard\r:a0 a1 b0 b1\r', '. Read all'],
])('after %j the advice is in keys, not in words to type', async (keys, advice) => {
  const screen = open();
  screen.type(keys);
  await screen.until(advice);
  expect(screen.text()).not.toMatch(/type /i);
});

test('the widest solution is shown whole', async () => {
  const screen = open();
  screen.type(':memory 4\rGy');
  await screen.until('Solution');
  expect(screen.text()).not.toMatch(/…|You gave up/);
});

test('help scrolls, and closes', async () => {
  const screen = open();
  screen.type('1\r?');
  await screen.until('▼ more');
  expect(screen.text()).not.toContain('▲ more');
  await screen.click('▼ more');
  await screen.until('▲ more');
  screen.type(KEYS.escape);
  await screen.until('Hint');
});

test('giving up shows the solution, and then what to play next', async () => {
  const screen = open();
  screen.type(':colourcode 2\rGy');
  await screen.until('Solution');
  await screen.click('Close');
  await screen.until('You gave up');
  await screen.click('Again');
  await screen.until(/Move +1[\s\S]*Hint/);
});

test.each([{ animated: true }, { colour: false }])(
  'random play at any size, %j, never throws',
  async (looks) => {
    const random = createRandom(JSON.stringify(looks));
    const screen = open(GAMES, looks);
    const keys = [...'hjklhjkl  \t\x7ftuyoApn?.'];
    for (const choice of ['1', '2 5', '3 4 easy', '3 2 versus 李雷']) {
      screen.resize(80, 24);
      screen.type(`\x1b\x1b\x1b\x1b\x15:menu ${choice}\r`);
      for (let round = 0; round < 12; round++) {
        const [columns, rows] = random.pick([
          [80, 24],
          [81, 25],
          [117, 33],
          [133, 45],
          [9, 2],
          [1, 1],
        ]);
        screen.resize(columns, rows);
        // The bar's row is left alone, since Exit is on it.
        const at = { x: random.below(columns), y: random.below(Math.min(rows, 24)) - 1 };
        screen.type(random.pick(keys) + random.pick(keys) + clickAt(at, random.pick([0, 0, 2])));
        screen.pass(random.below(300));
        await new Promise((resume) => setImmediate(resume));
      }
    }
    screen.type('\x04');
    await expect(screen.ended).resolves.toBe('end');
  },
);

test.each([
  ['Caps Lock', ':b1\rUY', /Move +2/],
  ['a shortcut of More, as a capital', 'S\r', 'Saved to'],
  ['full-width shortcuts', '：ｂ１\rｕｙ', /Move +2/],
  ['keypad Enter', ':b1\x1bOMuy', /Move +2/],
  ['a square', 'f0\r', /Left +77/],
  ['a full-width square', 'ｆ０\r', /Left +77/],
  ['a square, number first', '0f\r', /Left +77/],
  ['a paste', ':\x1b[200~f0\r\n\x1b[201~\r', /Left +77/],
  ['a paste that never closes', '<\x1b[200~my game', /Load the file[\s\S]*my game/],
  ['a Cyrillic letter', 'ж', 'That key does nothing. Use the arrows'],
  ['a function key', '\x1bOP', 'That key does nothing. Use the arrows'],
  ['a paste onto the board', '\x1b[200~x\x1b[201~', 'That key does nothing. Use the arrows'],
  ['a stray key in a window', '?z', 'That key does nothing here.'],
])('%s is heard', async (_, keys, shown) => {
  const screen = open();
  screen.type(`:gridmatch\r${keys}`);
  await screen.until(shown);
});

test.each(['a6', 'A6', 'G5', 'h5', 'z9'])(
  '%s is typed, though its letter is a shortcut',
  async (move) => {
    const screen = open();
    screen.type(`:gridmatch\rf0\r${move}`);
    await screen.until(new RegExp(`Move or command[\\s\\S]*│ +${move.toLowerCase()} `));
    screen.type(KEYS.escape);
    await screen.until(/Left +77[\s\S]*Undo/);
  },
);

test('a tile is laid by its number, whatever key came before', async () => {
  const screen = open();
  screen.type(':colourcode 1\rl31');
  await screen.until(/Put tile 1 .* in slot 3; 2 to go/);
  screen.type(':menu colourcode 5\r12\r');
  await screen.until(/Laid tile 12/);
});

test.each(['a', 'AA', 'g', 'GG', 'R', '<\r', 'z', '+'])(
  '%j and Enter do not lose a game',
  async (keys) => {
    const screen = open();
    screen.type(`:gridmatch\rS\rf0\r${keys}`);
    await screen.until('Leave this game?');
    screen.type('\r');
    await screen.until(/seed 7\b[\s\S]*Left +77[\s\S]*Hint/);
  },
);

test('an unfinished game is picked from their list, by key or by click', async () => {
  const screen = open();
  const seeds = Array.from({ length: 25 }, (_, at) => `:seed ${at}\r:a0\r`);
  screen.type(
    `:colourcode 2\r:1\r:menu\r:memory 1\r${seeds.join('')}:menu\r:gridmatch 1\r:hint\r:menu\r`,
  );
  screen.type(':resume list\r');
  await screen.until(/Pick one[\s\S]*▶ +1 +GridMatch/);
  screen.type('j\r');
  await screen.until(/seed 24[\s\S]*Move +2/);
  screen.type(':resume list\r');
  await screen.click('▼ more');
  await screen.click('Colour Code, level 2');
  await screen.until(/Colour Code +level 2[\s\S]*Move +2/);
});

test('a hand that takes the side panel leaves the attempt and the help in sight', async () => {
  const screen = open();
  screen.type(':colourcode 6\r:1 2 3 4 5\r');
  await screen.until(/Attempt 2[\s\S]*WRONG/);
  screen.type('i');
  await screen.until(/^.*assisted · Ann/);
});

test('a group that is too small is refused once', async () => {
  const screen = open();
  screen.type(':gridmatch 2\r:seed 3\r:a4\r');
  await screen.until('stands alone');
  screen.type('llll');
  await screen.until(/stands alone.*\n *\n/);
});
