// The shape of src/. Biome checks that there are no import cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/registry.ts';
import { ROOT } from './support/process.ts';

/** Each part may import only those below it. */
const PARTS = [
  'bin.ts',
  'main.ts',
  'index.ts',
  'library',
  'cli',
  'frontends',
  'transcript',
  'session',
  'store',
  'games',
  'io',
  'screen',
  'base',
];

const FILES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({
    path: name.replaceAll('\\', '/'),
    text: readFileSync(join(ROOT, 'src', name), 'utf8'),
  }));

const IMPORTS = FILES.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => ({
    from: path,
    to: name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
    local: name.startsWith('.'),
  })),
).filter(({ to }) => to !== '../package.json');

const partOf = (path) => path.split('/')[0];
const gameOf = (path) => GAMES.find(({ id }) => path.startsWith(`games/${id}/`))?.id;
const shown = (imports) => imports.map(({ from, to }) => `${from} imports ${to}`);

test('imports point one way', () => {
  const local = IMPORTS.filter(({ local }) => local);
  expect(local.length).toBeGreaterThan(FILES.length);
  expect(
    shown(local.filter(({ from, to }) => PARTS.indexOf(partOf(to)) < PARTS.indexOf(partOf(from)))),
  ).toEqual([]);
});

test('a game is known only to the list, and GridMatch to what offers its solver', () => {
  const offersSolver = (path) => /^(cli\/|library\/|index\.ts)/.test(path);
  const outside = IMPORTS.filter(
    ({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from) && from !== 'games/registry.ts',
  );
  expect(
    shown(outside.filter(({ from, to }) => !(gameOf(to) === 'gridmatch' && offersSolver(from)))),
  ).toEqual([]);
});

test('only io/node and the entry points touch the real process, clock, disk or chance', () => {
  const reaching =
    /\bprocess\.\w|Date\.now|new Date\(\)|Math\.random|console\.|from 'node:(fs|os|child_process|readline)'/;
  expect(
    FILES.filter(
      ({ path, text }) =>
        reaching.test(text) && !/^(io\/node\/|main\.ts|cli\/solve\/worker\.ts)/.test(path),
    ).map(({ path }) => path),
  ).toEqual([]);
});

test('no module has a variable of its own', () => {
  expect(
    FILES.filter(({ text }) => /^(export )?(let|var) /m.test(text)).map(({ path }) => path),
  ).toEqual([]);
});
