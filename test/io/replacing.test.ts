// Replacing a file while the disk fails, the process is killed, or another process does the same.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { nodeFileSystem } from '../../src/io/node/files.ts';
import { rowsIn } from '../support/in-memory.ts';
import { ON_WINDOWS, preloading, tempWorkspace } from '../support/process.ts';

const OLD = 'Matchbox save 1\ngame: memory\nseed: old\nend\n';
const SAVE = ['memory --seed new --no-records', 'save s\n'];

/** Runs `action` before each of these calls. It sees the call's `name`, `args` and count `nth`. */
const before = (names, action) =>
  preloading(`const fs = require('fs');
  const fail = (code) => { throw Object.assign(new Error(code), { code }); };
  const seen = new Set();
  let nth = 0;
  for (const name of ${JSON.stringify(names)}) {
    const call = fs[name + 'Sync'];
    fs[name + 'Sync'] = (...args) => {
      if (!/\\.c?js$/.test(args[0])) { nth++; ${action}; }
      return call(...args);
    };
  }`);

const STEPS = ['fsync', 'link', 'rename'];
const EACH_STEP = [1, 2, 3, 4, 5, 6];
const seedsIn = ({ cwd, read }) =>
  Object.fromEntries(readdirSync(cwd).map((name) => [name, /seed: (.*)/.exec(read(name))?.[1]]));

describe.skipIf(ON_WINDOWS)('a save over another game', () => {
  test('flushes the folder between the backup and the replacing', async () => {
    const log = `fs.writeSync(2, name === 'fsync' && fs.fstatSync(args[0]).isDirectory() ? 'folder ' : name + ' ')`;
    const { stderr } = await tempWorkspace({ s: OLD }).matchbox(...SAVE, {
      env: before(STEPS, log),
    });
    expect(stderr).toMatch(/^fsync link folder fsync rename .*folder $/s);
  });

  test.each(EACH_STEP)('that is killed at step %i delays and loses nothing', async (step) => {
    const place = tempWorkspace({ s: OLD });
    const kill = before(STEPS, `if (nth === ${step}) process.kill(process.pid, 'SIGKILL')`);
    expect(await place.matchbox(...SAVE, { env: kill })).toMatchObject({ signal: 'SIGKILL' });
    expect(seedsIn(place).s).toMatch(/old|new/);
    const env = preloading('Atomics.wait = () => process.exit(9);');
    expect(await place.matchbox(...SAVE, { env })).toMatchObject({ exitCode: 0 });
    expect(seedsIn(place)).toMatchObject({ s: 'new', 's.1': 'old' });
  });

  test.each(EACH_STEP)('that meets EIO at step %i says what happened', async (step) => {
    const place = tempWorkspace({ s: OLD });
    const env = before(STEPS, `if (nth === ${step}) fail('EIO')`);
    const { exitCode, stdout } = await place.matchbox(...SAVE, { env });
    expect([seedsIn(place), stdout.includes('Not saved')]).toEqual(
      exitCode === 0 ? [{ s: 'new', 's.1': 'old' }, false] : [{ s: 'old' }, true],
    );
  });

  test('that cannot be read is refused for that cause', async () => {
    const place = tempWorkspace({ s: OLD });
    const env = before(['open'], "if (args[0] === 's') fail('EBUSY')");
    const { stdout } = await place.matchbox(...SAVE, { env });
    expect(stdout).toMatch(/another\s+program\s+has\s+it\s+open/);
    expect(seedsIn(place)).toEqual({ s: 'old' });
  });
});

test.each(['EPERM', 'EBUSY'])(
  'one %s from each call on each file changes nothing',
  async (code) => {
    const { matchbox, read, cwd, path } = tempWorkspace({ s: OLD });
    const env = before(
      ['open', 'mkdir', 'readdir', 'access', 'link', 'rename', 'unlink'],
      `if (!seen.has(name + args[0])) { seen.add(name + args[0]); fail('${code}'); }`,
    );
    const run = await matchbox('memory --seed 7 --name Ann -i', 'a0 save s\nsolve\n', { env });
    expect(run).toMatchObject({ exitCode: 0, stderr: 'matchbox: The earlier s is kept as s.1.\n' });
    expect(readdirSync(cwd).sort()).toEqual(['.matchbox', 'records.txt', 's', 's.1']);
    expect([read('s.1'), rowsIn(read('records.txt')).length]).toEqual([OLD, 1]);
    expect(read('s')).toContain('moves: a0');
    expect(read('.matchbox/settings.txt')).toContain('player: Ann');
    expect(readdirSync(path('.matchbox/games'))).toEqual([]);
  },
);

test('a file of the data folder that cannot be read is not called damaged, or replaced', async () => {
  const { matchbox, read } = tempWorkspace();
  await matchbox('memory --name Ann -i', 'a0\n');
  const settings = read('.matchbox/settings.txt');
  const env = before(['open'], "if (/(settings.txt|save)$/.test(args[0])) fail('EIO')");
  const { stderr } = await matchbox('--name Ann -i', 'resume\n', { env });
  expect(stderr).toMatch(/^matchbox: Cannot read .*: EIO\.\n$/);
  expect(read('.matchbox/settings.txt')).toBe(settings);
  expect(JSON.parse((await matchbox('resume --json', '')).stdout)).toMatchObject({ ok: true });
});

test('an update that another overtakes starts again from what the other wrote', () => {
  const path = tempWorkspace({ list: '' }).path('list');
  const files = nodeFileSystem();
  const add = (letter, meanwhile = []) =>
    files.update(path, (replace) => {
      const old = readFileSync(path, 'utf8');
      if (meanwhile.length > 0) add(meanwhile.shift());
      return replace(Buffer.from(old + letter));
    });
  expect([add('c', ['a', 'b']), readFileSync(path, 'utf8')]).toEqual([ok(undefined), 'abc']);
});

test.skipIf(ON_WINDOWS).each([
  [251, 'n'.repeat(251), 'n'.repeat(251)],
  [255, 'n'.repeat(255), 'n'.repeat(253)],
  [255, '李'.repeat(85), '李'.repeat(84)],
])('a name of %i bytes is saved, with its backups', async (_, name, stem) => {
  const place = tempWorkspace();
  const input = ['a', 'b', 'c'].map((seed) => `seed ${seed}\nsave ${name}\n`).join('');
  expect(await place.matchbox('memory --no-records', input)).toMatchObject({ exitCode: 0 });
  expect(seedsIn(place)).toEqual({ [`${stem}.1`]: 'a', [`${stem}.2`]: 'b', [name]: 'c' });
});
