// The data folder, when many runs and many players use it.
import { expect, test } from 'vitest';
import { createComputer, DATA } from '../support/computer.ts';
import { FREE } from '../support/deals.ts';
import { filesWith, runInMemory } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';

const CI = 'memory --name ci --seed 1';
/** The name that version 2 gave a game, with the hash of its records file. */
const inVersion2 = (path, hash) => path.replace(/save$/, `${hash}.save`);

test.each(['deleted', 'kept'])('one deal left in 20 %s folders is one game', async (fate) => {
  const pc = createComputer();
  const texts = new Set();
  for (let job = 0; job < 20; job++) {
    texts.add(await pc.run(CI, ['a0'], { folder: `/job${job}`, piped: true }));
    if (fate === 'deleted') pc.files.remove(`/job${job}/records.txt`);
  }
  expect([pc.unfinished(), texts.size]).toEqual([[{ player: 'ci', seed: '1', moves: 1 }], 1]);
});

test("version 2's files of one deal become one when it is next left", async () => {
  const pc = createComputer();
  await pc.run(CI, ['a0'], { piped: true });
  const [path] = pc.savePaths();
  for (let job = 0; job < 20; job++) pc.write(inVersion2(path, `job${job}`), pc.read(path));
  pc.files.remove(path);
  await pc.run(CI, ['a0'], { folder: '/job', piped: true });
  expect(pc.savePaths()).toEqual([path]);
});

test('a recording may carry a version 2 game in mid-run', async () => {
  const pc = createComputer();
  await pc.run(FREE.args, [FREE.first]);
  const [path] = pc.savePaths();
  const transcript = `$ matchbox gridmatch --size 4x5 --symbols 3 --seed 2 --name Ann -i
...
@ ${inVersion2(path, 't6sp5a').replace(DATA, 'matchbox-data')}
${pc.read(path).trimEnd().replace(/^/gm, '| ')}
> seed 1
...
> resume
...
= seed=1 move=2
> again
...
> ${FREE.win}
...
= status=won
`;
  const { out } = await runInMemory('--script t', [], { files: filesWith({ t: transcript }) });
  expect(out).toBe('1 passed, 0 failed\n');
});

test.each([true, false])("others' games add no file call to a game (piped: %s)", async (piped) => {
  async function callsWith(others, lines) {
    const pc = createComputer();
    const seeds = Array.from({ length: others }, (_, at) => [`seed s${at}`, 'a0']);
    await pc.run('memory --name Bob', seeds.flat(), { folder: '/school', piped: true });
    const calls = [];
    for (const [name, call] of Object.entries(pc.files))
      pc.files[name] = (...args) => calls.push(name) && call(...args);
    await pc.run(FREE.args, lines, { piped });
    return calls;
  }
  const lines = [FREE.win, 'seed 2', 'hint', 'seed 3', 'hint'];
  const calls = await callsWith(30, lines);
  expect(calls).toEqual(await callsWith(1, lines));
  expect(calls.filter((name) => name === 'list')).toHaveLength(1);
});

test('ten players who start at once are all remembered', async () => {
  const { matchbox, read } = tempWorkspace({ 'records.txt': '' });
  const names = Array.from({ length: 10 }, (_, at) => `p${at}`);
  const runs = await Promise.all(names.map((name) => matchbox(`memory -i --name ${name}`, 'x\n')));
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  expect(
    read('.matchbox/settings.txt')
      .match(/(?<=^used: )p\d/gm)
      .sort(),
  ).toEqual(names);
});
