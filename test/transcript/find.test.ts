import { symlinkSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { expect, test } from 'vitest';
import { err } from '../../src/base/result.ts';
import { nodeFileSystem } from '../../src/io/node/files.ts';
import { findScripts } from '../../src/transcript/discover.ts';
import { unwrap } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace } from '../support/process.ts';

const TREE = Object.fromEntries(
  [
    'b.transcript',
    'C.TRANSCRIPT',
    'notes.txt',
    'a/z.transcript',
    'a/deep.transcript/y.transcript',
    '.hidden/h.transcript',
    'node_modules/n.transcript',
    'other/notes.txt',
  ].map((name) => [name, '']),
);
const ALL = ['C.TRANSCRIPT', 'a/deep.transcript/y.transcript', 'a/z.transcript', 'b.transcript'];

function found({ cwd, path }, given) {
  return unwrap(findScripts(nodeFileSystem(), given.map(path))).map((script) =>
    relative(cwd, script.path).replaceAll('\\', '/'),
  );
}

test.each([
  [['.'], ALL],
  [
    ['b.transcript', '.', 'a/../b.transcript'],
    [ALL[3], ...ALL.slice(0, 3)],
  ],
  [
    ['notes.txt', '.hidden'],
    ['notes.txt', '.hidden/h.transcript'],
  ],
  [['*.transcript'], ['b.transcript']],
  [['*/z.*'], ['a/z.transcript']],
  [['a/d*'], ['a/deep.transcript/y.transcript']],
  [['**/{y,h,n}.transcript'], ['a/deep.transcript/y.transcript']],
])('%j stands for %j', (given, expected) => {
  expect(found(tempWorkspace(TREE), given)).toEqual(expected);
});

test.skipIf(ON_WINDOWS)('a loop of links is searched once', () => {
  const place = tempWorkspace(TREE);
  symlinkSync(place.cwd, place.path('a/up'));
  expect(found(place, ['.'])).toEqual(ALL);
});

test.each([
  ['other', /There is no \*\.transcript file in .*other/],
  ['lost.transcript', /Cannot read .*lost.transcript: there is no such file/],
  ['*.moves', /No file matches/],
  ['lost/*', /No file matches/],
])('%s is refused', (given, reason) => {
  const refusal = findScripts(nodeFileSystem(), [tempWorkspace(TREE).path(given)]);
  expect(refusal.reason).toMatch(reason);
});

test.each(['proj (main)', 'a [1]', '{a,b}', '!x', '+(y)', '@z', '.work', 'node_modules'])(
  'a folder called %s is no pattern',
  (folder) => {
    const name = `${folder}/t/one (2).transcript`;
    const place = tempWorkspace({ [name]: '' });
    for (const given of ['', '/t/*.transcript', '/*/* (2).*', '/**/*.transcript'])
      expect(found(place, [folder + given])).toEqual([name]);
  },
);

test.each(['.', '**/*.transcript'])(
  'a folder that cannot be listed is never passed over in %s',
  (given) => {
    const { path } = tempWorkspace(TREE);
    const real = nodeFileSystem();
    const list = (folder) => (basename(folder) === 'a' ? err('it is locked') : real.list(folder));
    expect(findScripts({ ...real, list }, [path(given)]).reason).toBe(
      `Cannot read ${path('a')}: it is locked.`,
    );
  },
);

test.skipIf(ON_WINDOWS)('a link to a transcript that has gone is not passed over', () => {
  const place = tempWorkspace();
  symlinkSync('gone', place.path('a.transcript'));
  expect(found(place, ['.'])).toEqual(['a.transcript']);
});
