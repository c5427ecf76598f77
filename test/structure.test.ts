// The shape of src/.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/registry.ts';
import { ROOT } from './support/process.ts';

/** Each part may import only those below it. */
const PARTS = [
  'bin.ts',
  'index.ts',
  'library',
  'cli',
  'workbench',
  'tracks',
  'frontends',
  'coach',
  'transcript',
  'session',
  'store',
  'ledger',
  'games',
  'solver',
  'board',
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

/** The two files that name every game. */
const LISTS = ['games/registry.ts', 'games/scenes.ts'];

const KNOWS_GAMES = /^(cli\/|workbench\/|library\/|index\.ts)/;

const partOf = (path) => path.split('/')[0];
const gameOf = (path) => GAMES.find(({ info }) => path.startsWith(`games/${info.id}/`))?.info.id;
const shown = (imports) => imports.map(({ from, to }) => `${from} imports ${to}`);

test('imports point one way', () => {
  const local = IMPORTS.filter(({ local }) => local);
  expect(local.length).toBeGreaterThan(FILES.length);
  expect(
    shown(local.filter(({ from, to }) => PARTS.indexOf(partOf(to)) < PARTS.indexOf(partOf(from)))),
  ).toEqual([]);
});

test('no import leads in a circle, not even that of a type', () => {
  const done = new Set();
  const circles = [];
  function visit(path, trail) {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' > '));
    if (trail.includes(path) || done.has(path)) return;
    for (const { to } of IMPORTS.filter(({ from }) => from === path)) visit(to, [...trail, path]);
    done.add(path);
  }
  for (const { path } of FILES) visit(path, []);
  expect(circles).toEqual([]);
});

const naming = (pattern) => FILES.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

test('the session names no track', () => {
  const named = naming(/ladder|dail(y|ies)|course|free ?play/i);
  expect(named).toContain('tracks/registry.ts');
  expect(named.filter((path) => partOf(path) === 'session')).toEqual([]);
});

test.each([
  ['ladder', 'tracks/ladder/'],
  ['coach', 'coach/'],
])('outside its folder and the games, at most 12 files name the %s', (word, home) => {
  const named = naming(new RegExp(word, 'i')).filter(
    (path) => !path.startsWith(home) && partOf(path) !== 'games',
  );
  expect(named.length, named.join('\n')).toBeLessThanOrEqual(12);
});

test('only cli/ and io/ ask whether a stream is a terminal', () => {
  // A virtual stream says `isTerminal: false`, which asks nothing.
  const asking = FILES.filter(({ text }) => /\bis(Terminal|TTY)\b(?!: false)/.test(text));
  expect([...new Set(asking.map(({ path }) => partOf(path)))].sort()).toEqual(['cli', 'io']);
});

test('a game is known only to the registry, the library and the subcommands', () => {
  const outside = IMPORTS.filter(
    ({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from) && !LISTS.includes(from),
  );
  expect(shown(outside.filter(({ from }) => !KNOWS_GAMES.test(from)))).toEqual([]);
});

test('the board and the solver are known only to GridMatch and those that may know it', () => {
  const users = IMPORTS.filter(
    ({ to }) => /^(board|solver)\//.test(to) && to !== 'solver/unavailable.ts',
  ).filter(({ from }) => !/^(games\/gridmatch|solver|board)\//.test(from));
  expect(shown(users.filter(({ from }) => !KNOWS_GAMES.test(from)))).toEqual([]);
});

/**
 * The text layer; `game.ts` and `reviewer.ts`, which put a game's parts together; and the files of
 * the workbench that speak to the user.
 */
const isWording = (path) =>
  /^games\/(.*\/)?([\w-]*(text|view|draw|shapes|scene)\.ts|scene\/|review\/reviewer\.ts)|^games\/\w+\/game\.ts/.test(
    path,
  ) ||
  /^(coach|tracks)\/.*(text|dialog|chart)\.ts/.test(path) ||
  /^(board|workbench\/[\w-]+)\/(text|command|setting|output|best-file|solve-all)\.ts/.test(path);

test('rules and analysis use no text, view or scene', () => {
  const core = IMPORTS.filter(
    ({ from }) =>
      /^(board|solver|games|session|coach|store|workbench)\//.test(from) && !isWording(from),
  );
  expect(core.some(({ from }) => from === 'games/memory/analysis.ts')).toBe(true);
  expect(shown(core.filter(({ from, to }) => isWording(to) && !LISTS.includes(from)))).toEqual([]);
});

test('no sentence is made in the session, or in a game outside its text', () => {
  const sentence = /(?<!Error\(\s*)(['"`])[A-Z][a-z]+ [^'"`\n]*[.?!]\1/;
  expect(sentence.test(FILES.find(({ path }) => path === 'games/memory/text.ts').text)).toBe(true);
  const core = FILES.filter(
    ({ path }) =>
      /^(board|solver|games|session|coach|tracks|workbench)\//.test(path) && !isWording(path),
  );
  const speaking = core.filter(
    ({ path, text }) => sentence.test(text) && !path.endsWith('/course.ts'),
  );
  expect(speaking.map(({ path }) => path)).toEqual([]);
});

test('only io/node and the entry points touch the real process, clock, disk or chance', () => {
  const reaching =
    /\bprocess\.\w|Date\.now|new Date\(\)|Math\.random|console\.|from 'node:(fs|os|child_process|readline)'/;
  expect(
    FILES.filter(
      ({ path, text }) =>
        reaching.test(text) && !/^(io\/node\/|bin\.ts|workbench\/solve\/worker\.ts)/.test(path),
    ).map(({ path }) => path),
  ).toEqual([]);
});

test('no module has a variable of its own', () => {
  expect(
    FILES.filter(({ text }) => /^(export )?(let|var) /m.test(text)).map(({ path }) => path),
  ).toEqual([]);
});
