import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { FIXTURES, tempWorkspace } from '../support/process.ts';

const NAMES = readdirSync(FIXTURES, { recursive: true })
  .filter((name) => name.endsWith('.transcript'))
  .sort();
const ALL_PASS = { exitCode: 0, stdout: `${NAMES.length} passed, 0 failed\n`, stderr: '' };

test.each(NAMES)('%s', async (name) => {
  const { passed, report } = await replay(join(FIXTURES, name));
  expect(passed, report).toBe(true);
});

test('the fixtures pass from another folder, in another time zone, locale and width, with CI and FORCE_COLOR', async () => {
  const env = {
    TZ: 'Pacific/Kiritimati',
    LANG: 'tr_TR.UTF-8',
    LC_ALL: 'tr_TR.UTF-8',
    COLUMNS: '20',
    CI: '1',
    FORCE_COLOR: '1',
    MATCHBOX_NAME: 'Env',
    MATCHBOX_RECORDS: 'env.txt',
  };
  const { matchbox, cwd } = tempWorkspace();
  expect(await matchbox(['--script', FIXTURES], '', { env })).toMatchObject(ALL_PASS);
  expect(readdirSync(cwd)).toEqual([]);
});

test('every run that plays a game has a check, so a rewritten file gains none', async () => {
  const { matchbox, cwd, read, write } = tempWorkspace();
  cpSync(FIXTURES, cwd, { recursive: true });
  const originals = NAMES.map(read);
  const stale = '$ matchbox records --no-records\n  Stale.\n';
  for (const name of NAMES) write(name, read(name) + stale);
  expect((await matchbox('--script . --update', '')).stdout).toContain(`Updated ${NAMES.length} `);
  expect(NAMES.filter((name, at) => !read(name).startsWith(originals[at]))).toEqual([]);
});

test('the fixtures pass when every file is checked out with CRLF', async () => {
  const { matchbox, cwd, write } = tempWorkspace();
  cpSync(FIXTURES, cwd, { recursive: true });
  for (const name of readdirSync(cwd, { recursive: true }).filter((path) => /\.\w+$/.test(path))) {
    write(name, FILE_VARIANTS.CRLF(readFileSync(join(cwd, name), 'utf8')));
  }
  expect(await matchbox('--script .', '')).toMatchObject(ALL_PASS);
});
