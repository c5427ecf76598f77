// The package as a user gets it. It is built, packed and installed once for all these tests.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { programsIn } from '../support/docs.ts';
import { CLEARING, SMALL } from '../support/in-memory.ts';
import { FIXTURES, ROOT, tempWorkspace } from '../support/process.ts';

const scratch = mkdtempSync(join(tmpdir(), 'matchbox-install-'));
const clone = join(scratch, 'clone');
const project = join(scratch, 'project');
const installed = join(project, 'node_modules', 'matchbox-games');
let tarball: string;

const inProject = (program, args, input = '') =>
  execa(program, args, { cwd: project, input, preferLocal: true, localDir: project });
const matchbox = async (args, input = '') => (await inProject('matchbox', args, input)).stdout;
const tool = (name, args) =>
  execa(name, args, { cwd: ROOT, preferLocal: true, all: true, reject: false });

/**
 * The files that git knows or would add. They share our node_modules and compiled kernel, which
 * take most of a real clone's time.
 */
async function copyCheckout() {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await execa('git', list, { cwd: ROOT });
  for (const name of [...stdout.split('\0'), 'src/solver/kernel.built.ts']) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(clone, name));
  }
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction');
}

beforeAll(async () => {
  await copyCheckout();
  const { stdout } = await execa('npm', ['pack', '--silent'], { cwd: clone });
  tarball = join(clone, stdout.trim());
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await inProject('npm', ['install', '--offline', '--no-audit', '--no-fund', tarball]);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('npm start plays, with a game named and no flag, as PowerShell leaves it', async () => {
  const env = { MATCHBOX_RECORDS: tempWorkspace().path('records.txt') };
  const { stdout } = await execa('npm', ['start', 'gridmatch'], { cwd: ROOT, env, input: 'x\n' });
  expect(stdout).toMatch(/GridMatch, 8x10.*Goodbye/s);
});

test('it brings no other package, and only the program and its manual', () => {
  const packages = readdirSync(dirname(installed)).filter((name) => !name.startsWith('.'));
  expect(packages).toEqual(['matchbox-games']);
  expect(readdirSync(installed).sort()).toEqual(['README.md', 'dist', 'docs', 'package.json']);
});

test.each([
  'yargs/LICENSE',
  'assemblyscript/LICENSE',
  'assemblyscript/NOTICE',
  'rolldown/LICENSE',
  // Some of rolldown's runtime helpers come from esbuild, whose notice is in this file.
  'rolldown/THIRD-PARTY-LICENSE',
])('it carries %s, for the code that is bundled', (file) => {
  const licences = readFileSync(join(installed, 'dist', 'LICENSES.txt'), 'utf8');
  expect(licences).toContain(readFileSync(join(ROOT, 'node_modules', file), 'utf8').trim());
});

test("the README's links lead to installed files", () => {
  const readme = readFileSync(join(installed, 'README.md'), 'utf8');
  const paths = [...readme.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => path);
  expect(paths).toContain('docs/players/README.md');
  expect(paths.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('publint and attw find nothing wrong', async () => {
  for (const { exitCode, all } of [
    await tool('publint', ['--strict', tarball]),
    await tool('attw', [tarball]),
  ])
    expect(exitCode, all).toBe(0);
});

test('the command plays, solves on threads, replays and helps', async () => {
  const boards = `${readFileSync(join(FIXTURES, 'boards', 'sample.txt'), 'utf8')}\n@@@\n`;
  expect(await matchbox(SMALL.split(' '), CLEARING.join('\n'))).toContain('and won!');
  expect(await matchbox(['solve', '-', '--threads', '2', '--json'], boards)).toMatch(
    /^{"left":4,.*\n{"left":0,/,
  );
  expect(await matchbox(['--script', join(FIXTURES, 'memory', 'exit.transcript')])).toBe(
    '1 passed, 0 failed',
  );
  expect(await matchbox(['--help'])).toContain('Examples:');
});

const tsc = (...args) =>
  tool('tsc', [...args, '--ignoreConfig', '--strict', '--module', 'nodenext', '--types', '']);

test("the manual's bots compile with no cast, and run", async () => {
  const programs = programsIn(readFileSync(join(installed, 'docs/scripts/library.md'), 'utf8'));
  expect(programs.map(([name]) => name)).toEqual(['carlo.mts', 'best.mts']);
  for (const [name, code] of programs) {
    expect(code).not.toMatch(/\bas\b|\bany\b|\w!|@ts-/);
    writeFileSync(join(project, name), code);
  }
  const paths = programs.map(([name]) => join(project, name));
  expect(await tsc(...paths, '--noUncheckedIndexedAccess')).toMatchObject({ all: '', exitCode: 0 });
  expect((await inProject(process.execPath, ['carlo.mjs'])).stdout).toMatch(/^Squares left: \d+$/);
  expect((await inProject(process.execPath, ['best.mjs'])).stdout).toBe('won 0');
});

test("released calls compile and misspelt ones do not, with the language's types alone", async () => {
  const path = join(project, 'typed-calls.mts');
  cpSync(join(ROOT, 'test', 'support', 'typed-calls.mts'), path);
  expect(await tsc(path, '--lib', 'es2022')).toMatchObject({ all: '', exitCode: 0 });
  const run = "import('./typed-calls.mjs').then(({ released }) => released('memory', {}))";
  await inProject(process.execPath, ['-e', run]);
});

test('the full screen opens and closes', async () => {
  const { spawn } = await import('node-pty');
  const bin = join(installed, 'dist', 'matchbox.js');
  const terminal = spawn(process.execPath, [bin, 'gridmatch', '--fullscreen', '--name', 'Ann'], {
    cwd: project,
    env: { TERM: 'xterm-256color', MATCHBOX_HOME: join(scratch, 'home') },
  });
  let written = '';
  terminal.onData((text) => {
    if (!written.includes('GridMatch') && (written + text).includes('GridMatch'))
      terminal.write('\x04');
    written += text;
  });
  const { exitCode } = await new Promise((resolve) => terminal.onExit(resolve));
  expect([exitCode, written.includes('\x1b[?1049h')]).toEqual([0, true]);
});

// npm installs every development tool to do this, so only `npm run test:long` tries it.
test.runIf(import.meta.env.MODE === 'long')("the README's install commands work", async () => {
  const { cwd, path } = tempWorkspace({ 'project/package.json': '{}' });
  await execa('git', ['clone', ROOT, 'matchbox'], { cwd });
  const [section] = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^## Install.*?^## /ms);
  const [fromClone, fromProject] = section.match(/(?<=```sh\n).*?(?=```)/gs);
  const env = {
    npm_config_prefix: path('global'),
    npm_config_prefer_offline: 'true',
    PATH: `${path('global/bin')}:${process.env.PATH}`,
  };
  const run = async (script, folder) =>
    (await execa('sh', ['-ec', script.replace('/path/to', cwd)], { cwd: path(folder), env }))
      .stdout;
  expect(await run(fromClone, 'matchbox')).toContain('Examples:');
  rmSync(path('global'), { recursive: true });
  expect(await run(fromProject, 'project')).toMatch(/^\d+\.\d+\.\d+$/m);
});
