// The course and the daily in a real terminal of 80x24.
import { expect, test } from 'vitest';
import { fullScreen, inTerminal } from '../../support/fullscreen/playing.ts';
import { BIN, KEYS } from '../../support/fullscreen/terminal.ts';
import { winningMoves } from '../../support/player.ts';
import { tempWorkspace } from '../../support/process.ts';

function lineMode(args, cwd = tempWorkspace().cwd) {
  return inTerminal([process.execPath, BIN, ...args.split(' ')], { cwd });
}

test('the map waits for the name, and is whole in the window', async () => {
  const screen = lineMode('course');
  await screen.until('What is your name?');
  screen.type('Ann\r');
  await screen.until(/36 Break a group.*-->/s);
  expect(screen.text()).toContain('0 of 300 stars');
});

test('par is filled in above the first prompt, and leaves what is being typed', async () => {
  const screen = lineMode('gridmatch --seed 7 --name Ann');
  await screen.until('to exit -->');
  screen.type('hel');
  await screen.until(/Par: \d+\n1\. Enter the row.*\n.*--> hel/);
});

test('in the full screen a puzzle is chosen on the map, and Enter leads to the next', async () => {
  const screen = await fullScreen('course');
  await screen.until('0 of 300 stars');
  screen.type(KEYS.down + KEYS.right + KEYS.enter);
  await screen.until('u Undo');
  expect(screen.lines()[0]).toContain('Puzzle 7');
  screen.type(`:${(await winningMoves('gridmatch --puzzle 7')).join(' ')}\r`);
  await screen.until('Well played! ★★★');
  screen.type('W');
  await screen.until(/^matchbox gridmatch --puzzle 7$/m);
  screen.type(KEYS.enter);
  await screen.until('Well played!');
  screen.type(KEYS.enter);
  await screen.until('Puzzle 8');
  screen.type('#');
  await screen.until(/6 +★★★ +8/);
});
