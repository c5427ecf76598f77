// What shells, terminals and file systems expect of a program.
import { chmodSync, existsSync, statSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMatchbox, openTerminal } from '../support/fullscreen/terminal.ts';
import { rowsIn, runInMemory, SMALL } from '../support/in-memory.ts';
import { BIN, ON_WINDOWS, preloading, tempWorkspace, watch } from '../support/process.ts';

describe.skipIf(ON_WINDOWS)('Ctrl-C', () => {
  test.each([
    [
      'in a search',
      `deal --size 26x30 | "$0" "$1" solve - --rules samegame --time 99`,
      'board 1 of 1',
    ],
    ['at a prompt', `${SMALL} --name Ann`, '-->'],
    ['in the full screen', `${SMALL} --name Ann --fullscreen`, 'GridMatch'],
  ])('%s ends a loop in a shell script', async (_, args, started) => {
    const loop = `for n in 1 2; do "$0" "$1" ${args}; echo "went on"; done`;
    const { cwd } = tempWorkspace();
    const screen = openTerminal(['bash', '-c', loop, process.execPath, BIN], { cwd });
    onTestFinished(screen.close);
    await screen.until(started);
    screen.type('\x03');
    expect([await screen.exit(), screen.output().includes('went on')]).toEqual([130, false]);
  });

  test("is what Windows's Ctrl-Break does", async () => {
    const { matchbox, read } = tempWorkspace();
    const env = preloading("process.on('SIGUSR2', () => process.emit('SIGBREAK', 'SIGBREAK'));");
    const game = matchbox(SMALL, undefined, { env });
    game.stdin.write('b1\n');
    await watch(game.stdout).until('Removed');
    game.kill('SIGUSR2');
    expect(await game).toMatchObject({ signal: 'SIGINT' });
    expect(rowsIn(read('records.txt'))).toHaveLength(1);
  });
});

test.skipIf(ON_WINDOWS)(
  'a save on a share that refuses chmod is made, and stays private',
  async () => {
    const { matchbox, path, read } = tempWorkspace({ mine: '' });
    chmodSync(path('mine'), 0o600);
    const env = preloading(`const fs = require('fs');
    fs.chmodSync = fs.chownSync = () => { throw Object.assign(new Error(), { code: 'EPERM' }); };`);
    expect(await matchbox(SMALL, 'b1 save mine\n', { env })).toMatchObject({ exitCode: 0 });
    expect([read('mine').includes('b1'), statSync(path('mine')).mode & 0o777]).toEqual([
      true,
      0o600,
    ]);
  },
);

test.skipIf(ON_WINDOWS).each([
  [`${SMALL} --name Ann`, 'b1 a0 c4 d1 d0 save', /and won!/],
  ['records', '', /no previous players/],
  ['solve - --threads 2', '@@@\n\n###', /2 proven|folder has been deleted/],
  ['--help', '', /Examples:|folder has been deleted/],
  ['--script "*.transcript"', '', /No file matches|folder has been deleted/],
])('in a deleted folder, `%s` works or names the cause', async (args, input, wanted) => {
  const script = `mkdir gone; cd gone; rmdir ../gone; matchbox ${args}`;
  const { all } = await tempWorkspace().bash(script, { input, all: true });
  expect(all).toMatch(wanted);
  expect(all).not.toContain('a fault in Matchbox');
});

test.skipIf(ON_WINDOWS).each([
  ['--color', { NO_COLOR: '1' }],
  ['--color', { NO_COLOR: '1', FORCE_COLOR: '3' }],
  ['--color', { FORCE_COLOR: '0' }],
  ['--no-animation', { NO_COLOR: '' }],
  ['--no-animation', { FORCE_COLOR: '' }],
])('with %s and %j, the full screen has all its colours', async (flag, env) => {
  const { cwd } = tempWorkspace();
  const screen = openMatchbox(`${SMALL} --name Ann --fullscreen ${flag}`, { cwd, env });
  onTestFinished(screen.close);
  await screen.until('GridMatch');
  screen.type('\x04');
  await screen.exit();
  expect(screen.output()).toContain('48;2;');
  expect(screen.output()).not.toContain('Warning');
});

test.skipIf(ON_WINDOWS)('the full screen shows a warning from before it opened', async () => {
  const { cwd } = tempWorkspace({ two: '@@@\n\n###\n' });
  const screen = openMatchbox('gridmatch --board two --name Ann --fullscreen', { cwd });
  onTestFinished(screen.close);
  await screen.until('Warning');
  expect(screen.output().split('Warning').at(-1)).toContain('board 1 of 2');
});

test('UTF-16 with no byte-order mark is refused by name', async () => {
  const { matchbox } = tempWorkspace({ board: Buffer.from('@@@\n', 'utf16le') });
  expect(await matchbox('solve board', '')).toMatchObject({
    exitCode: 2,
    stderr: 'matchbox: board, line 1: That is binary data, or UTF-16 with no byte-order mark.\n',
  });
});

test.each(['Mary\u00a0Ann', 'mary\u202fann', 'Ｍａｒｙ\u3000Ａｎｎ', 'Mary \u200bAnn'])(
  '%j is the player Mary Ann',
  async (name) => {
    const { matchbox } = tempWorkspace();
    await matchbox(['memory', '--name', 'Mary Ann'], 'a0 solve\n');
    await matchbox(['memory', '--name', name], 'a0 solve\n');
    const { players } = JSON.parse((await matchbox('records --json', '')).stdout);
    expect(players).toMatchObject([{ games: 2 }]);
  },
);

test.runIf(process.platform === 'linux')('a relative XDG_DATA_HOME is ignored', async () => {
  const { matchbox, path } = tempWorkspace();
  const env = { MATCHBOX_HOME: '', XDG_DATA_HOME: 'rel', HOME: path('home') };
  await matchbox(`${SMALL} --name Ann`, 'b1\n', { env });
  expect([path('rel'), path('home/.local/share/matchbox')].map(existsSync)).toEqual([false, true]);
});

test.each([
  ['gridmatch --puzzle 3', true],
  ['course colourcode', true],
  ['daily', true],
  ['memory --puzzle 3', false],
  ['course memory', false],
  ['gridmatch', false],
])('`%s --seed 9` says so if the seed does not deal the game', async (args, isUnused) => {
  const { out, err } = await runInMemory(`${args} --seed 9 --json`);
  expect([JSON.parse(out).seed !== '9', err.includes('--seed does not deal')]).toEqual([
    isUnused,
    isUnused,
  ]);
});
