// The README and docs are held to the program, so that they cannot go stale.

import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatBytes, LIMITS } from '../src/base/limits.ts';
import { allFlags, COMMANDS as SUBCOMMANDS } from '../src/cli/command-table.ts';
import { FACT_NAMES } from '../src/store/records/facts.ts';
import { CATALOGUE } from '../src/tracks/registry.ts';
import { programsIn } from './support/docs.ts';
import { BIN, ON_WINDOWS, ROOT, tempWorkspace } from './support/process.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
const blocksOf = (page, kind) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${kind}\n([^]*?)^\`\`\`$`, 'gm'))].map(
    ([, body]) => body,
  );
const quotes = (page, word) => ['`', ' '].some((end) => textOf(page).includes(`\`${word}${end}`));
const withoutClock = (text) =>
  text.replace(/\b\d:\d\d\b/g, 'M:SS').replace(/^ {4}\d{4}-\d\d-\d\d /gm, '    YYYY-MM-DD ');

/** What was printed, with the lines that an example leaves out replaced by its `...`. */
function abridged(printed, example) {
  let rest = `\n${printed}`;
  const parts = example.split(/^\.\.\.\n/m).map((part, at, all) => {
    const found = at === 0 ? 0 : part === '' ? rest.length - 1 : rest.indexOf(`\n${part}`);
    const fits =
      found >= 0 &&
      rest.startsWith(`\n${part}`, found) &&
      (at < all.length - 1 || found + part.length + 1 === rest.length);
    if (!fits) return rest;
    rest = rest.slice(found + part.length);
    return part;
  });
  return parts.join('...\n');
}

describe.skipIf(ON_WINDOWS)('the examples are what the program does', () => {
  test.each(
    PAGES.filter((page) =>
      ['console', 'transcript'].some((kind) => blocksOf(page, kind).length > 0),
    ),
  )('%s', async (page) => {
    const { bash, write, path } = tempWorkspace({
      'bin/matchbox': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    });
    chmodSync(path('bin/matchbox'), 0o755);
    mkdirSync(path('node_modules'));
    symlinkSync(ROOT, path('node_modules/matchbox-games'));
    symlinkSync(join(ROOT, 'node_modules/.bin'), path('node_modules/.bin'));
    for (const [name, code] of programsIn(textOf(page))) write(name, code);
    const env = {
      PATH: [path('bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
    };

    for (const [, command, shown] of blocksOf(page, 'console')
      .join('')
      .matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const input = [...shown.matchAll(/--> (.*)/g)].map(([, typed]) => `${typed}\n`).join('');
      const { all } = await bash(command, { env, input, all: true });
      expect(abridged(withoutClock(all), withoutClock(shown)), command).toBe(withoutClock(shown));
    }
    for (const transcript of blocksOf(page, 'transcript')) {
      write('example', transcript);
      expect((await bash('matchbox --script example', { input: '' })).stdout).toBe(
        '1 passed, 0 failed\n',
      );
    }
  });
});

test('every flag, command and limit is in the manual', () => {
  const manual = PAGES.map(textOf).join('');
  const limits = Object.entries(LIMITS).map(([name, most]) =>
    name.endsWith('Bytes') ? formatBytes(most) : most.toLocaleString('en'),
  );
  expect(allFlags().filter(({ name }) => !manual.includes(`--${name}`))).toEqual([]);
  expect(SUBCOMMANDS.filter(({ name }) => !manual.includes(`matchbox ${name}`))).toEqual([]);
  const words = CATALOGUE.commands.flatMap(({ words }) => words);
  expect(words.filter((word) => !quotes('docs/players/commands.md', word))).toEqual([]);
  expect(
    limits.filter((limit) => !textOf('docs/developers/formats.md').includes(` ${limit}`)),
  ).toEqual([]);
});

test('every key of the records is in the manual', () => {
  expect(FACT_NAMES.filter((key) => !quotes('docs/developers/formats.md', key))).toEqual([]);
});

test("the README leads to every page, through its folder's first page", () => {
  const ledFrom = (page) => {
    const first = `${posix.dirname(page)}/README.md`;
    return page === first || posix.dirname(page) === 'docs' ? 'README.md' : first;
  };
  const isReached = (page) => {
    const from = ledFrom(page);
    const link = `](${posix.relative(posix.dirname(from), page)}`;
    return [')', '#'].some((end) => textOf(from).includes(`${link}${end}`));
  };
  expect(PAGES.slice(1).filter((page) => !isReached(page))).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsOf = (target) =>
    [...textOf(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path === '' ? page : join(dirname(page), path);
      return (
        !existsSync(join(ROOT, target)) || (anchor !== '' && !anchorsOf(target).includes(anchor))
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
