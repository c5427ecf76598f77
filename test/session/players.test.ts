// How the players who share a computer are listed and chosen.

import { expect, test } from 'vitest';
import { createComputer } from '../support/computer.ts';
import { computerWith, dailyRecords } from '../support/dailies.ts';
import { open } from '../support/fullscreen/in-process.ts';
import { inTerminal } from '../support/fullscreen/playing.ts';
import { BIN } from '../support/fullscreen/terminal.ts';
import { tempWorkspace } from '../support/process.ts';

test('every previous player is shown when a game is named, and a long list is cut to the window', async () => {
  const players = (count) =>
    computerWith(Array.from({ length: count }, (_, at) => ({ name: `P${at}` })));
  expect((await players(12).run('gridmatch --name Bo')).match(/P\d+\s\(1\sgame/g)).toHaveLength(12);
  for (const args of ['', '--name Bo']) {
    const lines = (await players(500).open(args)).text.split('\n');
    expect([lines.length <= 24, lines.every((line) => line.length <= 80)]).toEqual([true, true]);
    expect(lines.join()).toMatch(/\d{3} more/);
  }
});

test.each([
  ['picks that player', ['Ann', 'Bob'], 'Bob'],
  ['is a name where players have numbers for names', ['5', '7'], '2'],
  ['is a name where nobody has played', [], '2'],
])('a number %s', async (_, names, player) => {
  const computer = computerWith(names.map((name) => ({ name })));
  expect(await computer.run('', ['2'])).toContain(`Hello, ${player}.`);
});

test('a digit that picks nobody is refused, and a longer number is a name', async () => {
  const window = await computerWith([{ name: 'Ann' }]).open('');
  expect(await window.type('2')).toMatch(/No player has the number 2.*What is your name/s);
  expect(await window.type('1', 'name 0')).toContain('No player has the number 0');
  expect(await window.type('name 1042')).toContain('Hello, 1042.');
});

test('in the full screen, More offers a change of player', async () => {
  const screen = open();
  screen.type('o');
  await screen.click('change player');
  await screen.until('Your name');
});

test.each(['--lines', '--fullscreen'])('Tab completes a name, with %s', async (flag) => {
  const { cwd } = tempWorkspace({ 'records.txt': dailyRecords([{}, { name: 'Bartholomew' }]) });
  const screen = inTerminal([process.execPath, BIN, flag], { cwd });
  await screen.until('What is your name?');
  screen.type('B');
  await screen.until(/(--> | {2})B(?!a)/);
  screen.type('\t');
  await screen.until(/Bartholomew.*Bartholomew/s);
  screen.type('\r');
  await screen.until('Everyone today');
  expect(screen.text()).toMatch(/Hello, Bartholomew|Playing as +\[?Bartholomew/);
});

test('leaving at the name prompt keeps the last player', async () => {
  const computer = createComputer();
  await computer.run('', ['Ann']);
  await computer.run('', ['x']);
  expect((await computer.open('')).text).toContain('Enter for Ann');
});
