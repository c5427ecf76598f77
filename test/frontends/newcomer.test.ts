// What a newcomer meets in the line mode.
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { createComputer } from '../support/computer.ts';
import { jsonReplies, runInMemory, SMALL } from '../support/in-memory.ts';

test.each([
  ['rules', 'help'],
  ['new', 'r'],
  ['restart', 'again'],
  ['stats', 'records'],
  ['resign', 'solve'],
])('%s suggests %s, in each game', async (word, meant) => {
  for (const args of [SMALL, 'colourcode', 'memory', '--seed 1']) {
    const { ok, message } = (await jsonReplies(args, [word])).at(-1);
    expect([ok, message]).toEqual([false, expect.stringContaining(`Did you mean '${meant}'?`)]);
  }
});

test('matchbox stats suggests records', async () => {
  expect((await runInMemory('stats')).err).toContain("Did you mean 'records'?");
});

test.each(['help', 'commands'])(
  'in memory, the Enter that %s asks for shows the cards',
  async (word) => {
    const window = await createComputer().open('memory --level 3 -i --name Ann', { piped: true });
    expect(await window.type(word)).toContain('Press Enter to see the game again.');
    expect((await window.type('')).trim()).toMatch(/^0 +1 .* a0 .*1\. Open a card/s);
  },
);

test('a first start at a terminal names the mouse, once, in a line of its own', async () => {
  const pc = createComputer();
  const notices = async (...run) => (await pc.run(...run)).match(/^To play with the mouse.*\.$/gm);
  expect(await notices('memory --name Ann', [], { piped: true })).toBeNull();
  expect(await notices('', ['Ann', '3', 'menu', 'name Bo'])).toHaveLength(1);
  expect(await notices('', ['Cy'])).toBeNull();
});

test('commands lists each command once, the commonest first, in a window of 24 rows', async () => {
  const { message } = (await jsonReplies(SMALL, ['commands'])).at(-1);
  const names = CATALOGUE.commands.filter(({ about }) => about).map(({ about }) => about);
  expect(names.filter((about) => message.split(about).length !== 2)).toEqual([]);
  expect(message).toMatch(/^In a game\n.*undo.*course.*Less often\n.*redo/s);
  expect(message.split('\n').length).toBeLessThanOrEqual(21);
});

test('--help lists what a player wants above the workbench', async () => {
  const listed = (await runInMemory('--help')).out.match(/(?<=^ {2}matchbox )[a-z]+(?=.* {2})/gm);
  expect(listed.slice(3).join(' ')).toBe(
    'gridmatch colourcode memory course daily ladder resume records share make rank solve deal verify completion',
  );
});
