// What keeps the start quick. `npm run bench -- start` measures the result.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.ts';
import { tempWorkspace } from '../support/process.ts';

const REPORT = `process.on('exit', () => require('fs').writeFileSync('loaded.json',
  JSON.stringify({ files: Object.keys(require.cache).slice(1), builtIn: process.moduleLoadList })));`;

/** Words from yargs, yargs-parser, diff and the full screen. */
const NOT_FOR_A_GAME = ['Did you mean %s?', 'Not enough arguments', 'No newline at end', '?1049h'];

test.each(GAMES.map(({ info }) => info.id))('starting %s loads only what it needs', async (id) => {
  const { matchbox, read, path } = tempWorkspace({ 'report.cjs': REPORT });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(path('report.cjs'))}` };
  expect((await matchbox(id, 'x\n', { env })).exitCode).toBe(0);
  const { files, builtIn } = JSON.parse(read('loaded.json'));
  const code = files.map((file) => readFileSync(file, 'utf8')).join('');
  expect(code).toContain('Goodbye');
  expect(NOT_FOR_A_GAME.filter((words) => code.includes(words))).toEqual([]);
  expect(builtIn.filter((name) => / (readline|crypto|child_process)$/.test(name))).toEqual([]);
});

test('help is the same in any language, shell and width, and leaves no file', async () => {
  const { matchbox, cwd } = tempWorkspace();
  const env = { LC_ALL: 'de_DE.UTF-8', SHELL: '/bin/zsh', COLUMNS: '30', TMPDIR: cwd, HOME: cwd };
  for (const line of ['--help', 'completion'])
    expect((await matchbox(line, '', { env })).stdout).toBe((await matchbox(line, '')).stdout);
  expect(readdirSync(cwd)).toEqual([]);
});
