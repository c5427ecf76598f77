// npm run test:windows: the installed `matchbox`, run from cmd and typed at in its console.
import { cpSync, readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLEARING, rowsIn, SMALL } from '../support/in-memory.ts';
import { winningMoves } from '../support/player.ts';
import { FIXTURES, tempWorkspace } from '../support/process.ts';
import { commandFor, SPELLED_SEEDS } from '../support/shells.ts';
import { startWindows } from '../support/wine.ts';

const GAME = `matchbox ${SMALL}`;
const MOVES = `${CLEARING.join('\r\n')}\r\n`;

let windows: Awaited<ReturnType<typeof startWindows>>;
beforeAll(async () => {
  windows = await startWindows();
}, 900_000);
afterAll(() => windows?.stop());

/** A new folder. `run` gives the output of a line that must succeed with no warning. */
function workspace(files = {}) {
  const folder = tempWorkspace(files);
  const cmd = (line) => windows.cmd(line, folder.cwd);
  const run = async (line) => {
    const { out, err, status } = await cmd(line);
    expect({ err, status }, `${line}\n${out}`).toEqual({ err: '', status: 0 });
    return out;
  };
  return { ...folder, cmd, run };
}

test("this is Windows's Node", async () => {
  expect(await workspace().run('node -p process.platform')).toBe('win32\n');
});

test('every transcript passes, in a folder with a space in its name', async () => {
  const { path, run } = workspace();
  cpSync(FIXTURES, path('my tests'), { recursive: true });
  const names = readdirSync(FIXTURES, { recursive: true });
  const count = names.filter((name) => name.endsWith('.transcript')).length;
  expect(await run('matchbox --script "my tests"')).toBe(`${count} passed, 0 failed\n`);
});

test('a recording replays by a pattern, fails once changed, and is updated', async () => {
  const { cmd, run, read, write } = workspace({ 'moves.txt': MOVES, 'tests/keep': '' });
  await run(`${GAME} --record tests\\won.transcript < moves.txt`);
  expect(await run('matchbox --script tests\\*.transcript')).toBe('1 passed, 0 failed\n');

  const recorded = read('tests/won.transcript').replace(/\r?\n/g, '\r\n');
  write('tests/won.transcript', recorded.replace('and won!', 'and lost!'));
  expect(await cmd('matchbox --script tests')).toMatchObject({
    status: 1,
    out: expect.stringMatching(/^-.*and lost!/m),
  });
  await run('matchbox --script tests --update');
  expect(read('tests/won.transcript')).toBe(recorded);
});

test('moves from echo, with its trailing space, and output into another pipe', async () => {
  const { run } = workspace();
  expect(await run(`echo b1 | ${GAME}`)).toContain('Removed 3 of # at b1');
  expect(await run(`echo x | ${GAME} | matchbox solve - --json`)).toMatch(/^{"left":0,/);
});

test.each([
  ['CRLF', MOVES],
  ['a Ctrl-Z at the end', `${MOVES}\x1a`],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${MOVES}`, 'utf16le')],
])('redirected moves with %s win the game', async (_, moves) => {
  const { run, read } = workspace({ 'moves.txt': moves });
  await run(`${GAME} < moves.txt > screen.txt`);
  expect(read('screen.txt')).toContain('and won!');
});

test('records are added to, read back and exported', async () => {
  const { run } = workspace({ 'moves.txt': `name Zoë\r\n${MOVES}`, 'my games/keep': '' });
  const records = '--records "my games\\all.txt"';
  await run(`${GAME} ${records} < moves.txt`);
  await run(`${GAME} ${records} < moves.txt`);
  const { players } = JSON.parse(await run(`matchbox records --json ${records}`));
  expect(players).toMatchObject([{ name: 'Zoë', games: 2, won: 2 }]);
  expect((await run(`matchbox records --csv ${records}`)).match(/,Zoë,/g)).toHaveLength(2);
});

test('a save is written over an earlier one, and loads in the next run', async () => {
  const [first, ...rest] = CLEARING;
  const { run, path } = workspace({
    'start.txt': `save saves\\a.save\r\n${first}\r\nsave saves\\a.save\r\n`,
    'finish.txt': rest.join('\r\n'),
    'saves/keep': '',
  });
  await run(`${GAME} < start.txt`);
  expect(readdirSync(path('saves')).sort()).toEqual(['a.save', 'keep']);
  expect(await run('matchbox --load saves\\a.save < finish.txt')).toContain('and won!');
});

test('a save onto the records is refused, whatever the letter case', async () => {
  const { cmd, run, read } = workspace({ 'moves.txt': MOVES });
  await run(`${GAME} < moves.txt`);
  const before = read('records.txt');
  const { out, err } = await cmd(`echo save RECORDS.TXT | ${GAME}`);
  expect(out + err).toContain('it is the records file');
  expect(read('records.txt')).toBe(before);
});

test('two threads solve as one does', async () => {
  const { run, path } = workspace();
  cpSync(`${FIXTURES}/boards`, path('boards'), { recursive: true });
  const solve = (threads) =>
    run(`matchbox solve boards\\sample.txt boards\\sample.txt --json --threads ${threads}`);
  const answers = await solve(2);
  expect(answers).toMatch(/^({"left":4,.*\n){2}$/);
  expect(await solve(1)).toBe(answers);
});

test('help is printed, and wrong usage sets the error level', async () => {
  const { cmd, run } = workspace();
  expect(await run('matchbox --help')).toContain('Examples:');
  expect(await cmd('matchbox chess')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining("'chess'"),
  });
});

test('a command that we print deals its seed', async () => {
  const lines = SPELLED_SEEDS.map((seed) => `call ${commandFor(seed)} --json --no-records`);
  const replies = (await workspace().run(lines.join('\r\n'))).trimEnd().split('\n');
  expect(replies.map((reply) => JSON.parse(reply).seed)).toEqual(SPELLED_SEEDS);
});

describe('typed in a console', () => {
  const [CTRL_C, CTRL_Z, BACKSPACE] = ['\x03', '\x1a', '\x7f'];
  const [FIRST, ...REST] = CLEARING;

  const gamesIn = ({ read }) =>
    rowsIn(read('records.txt')).map(
      ([, name, game, , , result, moves]) => `${name} ${game} ${result} ${moves}`,
    );

  test.each([
    ['gridmatch', SMALL],
    ['colourcode', 'colourcode --seed 7'],
    ['memory', 'memory --seed 7'],
  ])('%s is won, under a name corrected with Backspace', async (game, args) => {
    const moves = await winningMoves(args);
    const folder = workspace();
    const window = await windows.consoleIn(folder.cwd);
    await window.start(args);
    await window.enter(`Zoe${BACKSPACE}ë`, ...moves);
    expect(await window.statusAfter('x\r')).toBe(0);
    expect(gamesIn(folder)).toEqual([`Zoë ${game} won ${moves.length}`]);
  });

  test.each([
    ['Ctrl-C', CTRL_C],
    ['Ctrl-Z', CTRL_Z],
  ])('%s records the game, and resume finishes it in a new console', async (_, key) => {
    const folder = workspace();
    const first = await windows.consoleIn(folder.cwd);
    await first.start(`${SMALL} --name Ann`);
    await first.enter(FIRST);
    await first.until('17 squares left');
    first.type(key);
    await first.until('Goodbye.');
    expect(gamesIn(folder)).toEqual(['Ann gridmatch quit 1']);

    const second = await windows.consoleIn(folder.cwd);
    await second.start('resume');
    await second.until("Resumed Ann's game, 1 move in.");
    await second.enter(...REST);
    await second.until('and won!');
    expect(await second.statusAfter(CTRL_Z)).toBe(0);
    expect(gamesIn(folder)).toEqual(['Ann gridmatch quit 1', 'Ann gridmatch won 5']);
  });
});
