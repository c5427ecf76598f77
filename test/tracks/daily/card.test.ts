// The card that `share` makes of a day's dailies.

import { expect, test } from 'vitest';
import { createComputer } from '../../support/computer.ts';
import { cardOn, computerWith } from '../../support/dailies.ts';
import { open } from '../../support/fullscreen/in-process.ts';

const WIN = 'b1 a0 c2 a3 c3 b1';
const LOSS = 'b1 a0 a3 b4 c2 c3';

test.each([
  ['a clean win', [WIN], '★★★ GridMatch 🟩🟩🟩🟩🟩🟩', '3/3 GridMatch OOOOOO'],
  [
    'a hinted win',
    ['hint', WIN],
    '★☆☆ GridMatch 🟩🟩🟩🟩🟩🟩 💡',
    '1/3 GridMatch OOOOOO with help',
  ],
  ['a loss', [LOSS], '☆☆☆ GridMatch 🟩🟩🟩❌➖➖', '0/3 GridMatch OOOX..'],
  ['giving up', ['b1 solve'], '☆☆☆ GridMatch 🟩❌', '0/3 GridMatch OX'],
  [
    'a loss, whatever a replay does',
    [LOSS, 'again', WIN],
    '☆☆☆ GridMatch 🟩🟩🟩❌➖➖',
    '0/3 GridMatch OOOX..',
  ],
])(
  'the card of %s names no move, and has nothing for Markdown to act on',
  async (_, lines, row, plain) => {
    const computer = createComputer();
    await computer.run('daily gridmatch --name _Ann_', lines);
    const cards = [await cardOn(computer), await cardOn(computer, '--ascii')];
    expect(cards.map((card) => card.split('\n')[1])).toEqual([row, plain]);
    expect(cards.join('')).not.toMatch(/[*_~`|\\<>[\]]|^([-+#\s]|\d+[.)])|\b[a-h]\d\b/m);
    expect(cards[1]).toMatch(/^[\n -~]+$/);
  },
);

test('a line with no story gives a plainer row', async () => {
  expect(await cardOn(computerWith([{}]))).toContain('\n★★☆ GridMatch won\n');
});

test('the card is copied at a terminal, and a pipe gets no escape code', async () => {
  const computer = computerWith([{}]);
  const card = await cardOn(computer);
  const window = await computer.open('--name Ann');
  await window.type('share');
  expect(window.raw).toContain(`\x1b]52;c;${Buffer.from(card.trimEnd()).toString('base64')}\x07`);
  expect((await computer.open('share', { piped: true })).raw).toBe(card);
});

test('while the full screen shows a card, the mouse is left to the terminal', async () => {
  const screen = open();
  screen.type(':gridmatch 1\r:solve share\r');
  await screen.until(/Matchbox GridMatch/);
  expect(screen.modes().mouseTrackingMode).toBe('none');
  screen.type('\r');
  await screen.until(/^(?![\s\S]*Matchbox GridMatch)/);
  expect(screen.modes().mouseTrackingMode).toBe('any');
});
