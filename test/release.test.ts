// What the first release wrote must open in every later one. The fixtures test plays its transcripts.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES, tempWorkspace } from './support/process.ts';

const RELEASE = join(FIXTURES, 'release-1');

test('the files of the first release are as it wrote them', () => {
  const hash = createHash('sha256');
  const names = readdirSync(RELEASE, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  for (const name of names.filter((path) => /\.(transcript|save|txt)$/.test(path)).sort()) {
    hash.update(name).update(readFileSync(join(RELEASE, name)));
  }
  expect(hash.digest('hex')).toBe(
    'd84e245ab7f6486aef76ac6ee433752eb7b4740d13e29362e746c63d89b1f0ef',
  );
});

test.each([
  [
    'records-1.txt',
    [
      { name: 'Ann', games: 6, won: 3, lost: 1, seconds: 612 },
      { name: 'Zoë', games: 2, won: 1, lost: 0, seconds: 67 },
      { name: '=1+1', games: 1, won: 0, lost: 1, seconds: 3725 },
      { name: 'a\tb', games: 1, won: 1, lost: 0, seconds: 41 },
    ],
  ],
  [
    'records-older.txt',
    [
      { name: 'Ann', games: 5, won: 0 },
      { name: 'Bob', games: 1, won: 0 },
    ],
  ],
])('%s of the first release opens whole', async (name, players) => {
  const args = ['records', '--json', '--records', join(RELEASE, 'formats', name)];
  const { stdout, stderr } = await tempWorkspace().matchbox(args, '');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ players });
});
