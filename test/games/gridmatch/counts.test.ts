// The counts of each symbol, and the method in `help`, as a player sees them at 80x24.
import { expect, test } from 'vitest';
import { formatRows } from '../../../src/board/board.ts';
import { parseBoards } from '../../../src/workbench/board-file/reader.ts';
import { open } from '../../support/fullscreen/in-process.ts';
import { jsonReplies, runInMemory, unwrap } from '../../support/in-memory.ts';
import { openInMemory } from '../../support/memory-terminal.ts';

const TO_CLEAR = [
  'gridmatch --level 6 --seed 1',
  'gridmatch --puzzle 36',
  'daily gridmatch --date 2025-12-07',
  'ladder gridmatch --seed 1',
];

test.each(TO_CLEAR)('`%s` shows true counts, and can be pasted with them', async (args) => {
  const { out } = await runInMemory(`${args} --name Ann`, []);
  const [{ state }] = await jsonReplies(`${args} --name Ann`, []);
  const squares = [...state.board.join('')];
  const counts = [...'@#-+']
    .filter((symbol) => squares.includes(symbol))
    .map((symbol) => `${squares.filter((square) => square === symbol).length} of ${symbol}`);
  const line = `  Left: ${counts.join(', ')}\n`;
  expect(out).toContain(line);
  for (const pasted of [out, out.replace(line, `\n${line}`)])
    expect(unwrap(parseBoards(pasted.split('\n'))).map(formatRows)).toEqual([state.board]);
});

test.each(['', '--clearable', '--rules samegame'])('`gridmatch %s` shows none', async (flags) => {
  const { out } = await runInMemory(`gridmatch --seed 1 ${flags}`.trim(), []);
  expect(out).toMatch(/ 0 1 2 .*\n\n(Score|1\. Enter)/);
});

test.each([...TO_CLEAR, 'gridmatch --puzzle 1', 'gridmatch'])(
  'the help of `%s` has the method, and fits the window',
  async (args) => {
    const screen = openInMemory(args);
    await screen.enter('help');
    expect(screen.text()).toMatch(/--> help\n.*\n1\. Count .*\n2\. .*\n3\. Look /s);
  },
);

test('the side panel counts each symbol, and shows what the pointed group would leave', async () => {
  const screen = open();
  screen.type(':puzzle gridmatch 2\r');
  await screen.until(/Left +16 *\n.*@ +7 *\n.*# +5 *\n.*- +4, leaves 1 *\n/);
  screen.type('jl');
  await screen.until(/@ +7 *\n.*# +5, leaves 0 *\n.*- +4 *\n/);
  screen.type('l');
  await screen.until(/@ +7 *\n.*# +5 *\n.*- +4 *\n/);
  screen.type('h ');
  await screen.until(/Left +11 *\n.*@ +7 *\n.*- +4 *\n/);
  screen.type(':mode standard\r');
  await screen.until(/Left +80 *\n.*\n.*Par /);
});

test("the coach's marked board has the counts too", async () => {
  const { out } = await runInMemory('gridmatch --puzzle 2 --name Ann', ['coach', 'a0']);
  expect(out.slice(out.indexOf('tried: a0'))).toContain('  Left: 7 of @, 5 of #, 4 of -\n');
});
