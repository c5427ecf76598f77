import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLEARING, SMALL } from '../support/in-memory.ts';
import { FIXTURES, ROOT, tempWorkspace } from '../support/process.ts';

const NPM_INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
const BOT = `import { deal, play, solve, type Position } from 'matchbox-games';
const start: Position = deal('gridmatch', '1', { size: '4x5', symbols: 3 });
console.log(solve(start.state.board as string[]).moves.reduce(play, start).status satisfies string);`;

/** Installs into an empty project, and uses all that the package offers from there. */
async function expectWorking(source) {
  const { cwd, path, write } = tempWorkspace({
    'package.json': '{ "type": "module" }',
    'bot.ts': BOT,
  });
  await execa('npm', [...NPM_INSTALL, source], { cwd });
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'matchbox-games',
  ]);
  expect(readdirSync(path('node_modules/matchbox-games')).sort()).toEqual([
    'README.md',
    'dist',
    'package.json',
  ]);

  const matchbox = async (args, input = '') =>
    (await execa('matchbox', args, { cwd, input, preferLocal: true, localDir: cwd })).stdout;
  write(
    'boards.txt',
    readFileSync(join(FIXTURES, 'boards', 'sample.txt'), 'utf8').concat('\n@@@\n'),
  );
  expect(await matchbox(SMALL.split(' '), CLEARING.join('\n'))).toContain('and won!');
  expect(await matchbox(['solve', 'boards.txt', '--threads', '2', '--json'])).toMatch(
    /^{"left":4,.*\n{"left":0,/,
  );
  expect(await matchbox(['--script', join(FIXTURES, 'memory', 'exit.transcript')])).toBe(
    '1 passed, 0 failed',
  );

  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  await execa(process.execPath, [tsc, 'bot.ts', '--strict', '--module', 'nodenext'], { cwd });
  expect((await execa(process.execPath, ['bot.js'], { cwd })).stdout).toBe('won');
  await expectFullScreen(path('node_modules/matchbox-games/dist/matchbox.js'), cwd);
}

async function expectFullScreen(bin, cwd) {
  const { spawn } = await import('node-pty');
  const terminal = spawn(process.execPath, [bin, 'gridmatch', '--fullscreen'], {
    cwd,
    env: { TERM: 'xterm-256color' },
  });
  let written = '';
  terminal.onData((text) => {
    if (!written.includes('GridMatch') && (written + text).includes('GridMatch'))
      terminal.write('\x04');
    written += text;
  });
  const { exitCode } = await new Promise((resolve) => terminal.onExit(resolve));
  expect([exitCode, written.includes('\x1b[?1049h')]).toEqual([0, true]);
}

/** A copy of the files that git knows or would add, with nothing built or installed. */
async function checkout() {
  const { cwd } = tempWorkspace();
  const { stdout } = await execa(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: ROOT },
  );
  for (const name of stdout.split('\0')) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(cwd, name));
  }
  return cwd;
}

test('npm start plays, with a game named and no flag, as PowerShell leaves it', async () => {
  const env = { MATCHBOX_RECORDS: tempWorkspace().path('records.txt') };
  const { stdout } = await execa('npm', ['start', 'gridmatch'], { cwd: ROOT, env, input: 'x\n' });
  expect(stdout).toMatch(/GridMatch, 8x10.*Goodbye/s);
});

test('a tarball from npm pack installs and works', async () => {
  // Packed from a copy with no `prepare` step, so that dist/ is not rebuilt under the other tests.
  const { cwd, path, write } = tempWorkspace();
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['dist', 'README.md', 'records.txt', 'docs'])
    cpSync(join(ROOT, name), path(name), { recursive: true });
  write('package.json', JSON.stringify(manifest));
  const { stdout } = await execa('npm', ['pack', '--silent'], { cwd });
  await expectWorking(path(stdout.trim()));
});

test('a local git URL installs and works', async () => {
  const cwd = await checkout();
  const git = (...args) =>
    execa(
      'git',
      [
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.invalid',
        '-c',
        'commit.gpgsign=false',
        ...args,
      ],
      { cwd },
    );
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-m', 'Copy');
  await expectWorking(`git+${pathToFileURL(cwd)}`);
});
