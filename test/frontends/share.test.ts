// A card must reach a friend whole, from any terminal.
import { describe, expect, test } from 'vitest';
import { cardRow } from '../../src/frontends/text/share.ts';
import { createComputer } from '../support/computer.ts';
import { open } from '../support/fullscreen/in-process.ts';
import { filesWith, runInMemory } from '../support/in-memory.ts';

const VERSUS =
  'matchbox memory --level 4 --rules classic --versus computer --skill 3 --seed k3fq7a';
const board = Array.from({ length: 11 }, (_, row) => '@@@#-+#-+o=%'.slice(row % 2, 11 + (row % 2)));
const made = await runInMemory('make gridmatch board', [], {
  files: filesWith({ board: board.join('\n') }),
});
const [OWN_BOARD] = /matchbox gridmatch --code .*/.exec(made.out);

describe.each([VERSUS, OWN_BOARD])(
  'a command too long for the window stays one line: %s',
  (command) => {
    test.each([true, false])('in the line mode, piped: %s', async (piped) => {
      expect(command.length).toBeGreaterThan(80);
      const text = await createComputer().run('--name Ann', [command, 'solve', 'share'], { piped });
      expect(text.split('\n').slice(-8)).toContain(command);
    });

    test('in the full screen', async () => {
      const screen = open();
      screen.type(`:${command}\r`);
      await screen.until('Hint');
      screen.type(':solve\r');
      await screen.until('Close');
      screen.type('w');
      await screen.until('Copied');
      expect(screen.selectable()).toContain(command);
    });
  },
);

test.each([
  ['eterm-color', false],
  ['linux', false],
  ['vt100', false],
  ['xterm-256color', true],
  ['tmux-256color', true],
  [undefined, true],
])('with TERM=%s the card is printed, and copied: %s', async (TERM, isCopied) => {
  const pc = createComputer();
  const game = await pc.open('daily memory --name Ann', { env: { TERM } });
  await game.type('solve', 'share');
  for (const { raw } of [game, await pc.open('share', { env: { TERM } })]) {
    expect(raw).toContain('matchbox daily --date');
    expect(raw.includes('\x1b]')).toBe(isCopied);
  }
});

test('at most one mark is a plain square, and one a plain circle', () => {
  const marks = [...cardRow(0, '', 'gyrbw', false).split(' ')[1]];
  expect(new Set(marks).size).toBe(5);
  expect(marks.filter((mark) => /[🟥-🟫⬛⬜]/u.test(mark))).toHaveLength(1);
  expect(marks.filter((mark) => /[🟠-🟤🔴🔵⚪⚫]/u.test(mark))).toHaveLength(1);
});
