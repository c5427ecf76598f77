// Runs before `npm start` and `npm test`: installs and builds, but only what is out of date.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command, args, shell = false) {
  // Standard input and output belong to the game, which may be in a pipe.
  const { status } = spawnSync(command, args, { shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing what Matchbox needs...');
  // Through a shell, because on Windows npm is a .cmd file.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], true);
}

const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
const settings = readdirSync('.config').map((name) => join('.config', name));
const inputs = [...sources, ...settings, 'package.json', 'package-lock.json'];
if (inputs.some((path) => changedAt(path) > changedAt('dist/matchbox.js')))
  run(process.execPath, ['.config/build.js']);
