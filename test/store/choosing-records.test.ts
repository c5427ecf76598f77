// Which records file a run uses.
import { describe, expect, test } from 'vitest';
import { createComputer, HOME } from '../support/computer.ts';
import { DAILY, FREE, MEMORY, PUZZLE } from '../support/deals.ts';

const AWAY = { folder: '/school' };

/** Ann has three stars and a streak at home, where Mum played last. */
async function family() {
  const pc = createComputer();
  await pc.run(PUZZLE.args, [PUZZLE.win, 'daily gridmatch', DAILY.win]);
  await pc.run('memory --seed 7 --name Mum', [MEMORY.win]);
  return pc;
}

test('in an empty folder, a player who types her name has her history', async () => {
  const pc = await family();
  const text = await pc.run('', ['Ann', 'menu', 'puzzle gridmatch 2', PUZZLE.win], AWAY);
  expect(text.replaceAll('\n', ' ').split(`${HOME}/records.txt`)).toHaveLength(2);
  expect(pc.lines().at(-1)).toMatchObject({ name: 'Ann', replay: 'yes' });
  expect(pc.files.kindOf('/school/records.txt')).toBe('missing');
});

test.each([
  ['records', /Ann .*\n.*Mum|Mum .*\n.*Ann/],
  ['records Ann', /Ann +2 +2/],
  ['course --name Ann', /\*\*\*/],
  ['rank --seed 7', /Mum/],
])('in an empty folder, %s at a terminal shows the history', async (args, shown) => {
  const pc = await family();
  expect(await pc.run(args, [], AWAY)).toMatch(shown);
  expect(await pc.run(args, [], { ...AWAY, piped: true })).not.toMatch(shown);
  expect(pc.files.kindOf('/school/records.txt')).toBe('missing');
});

test('a stray file elsewhere does not lead a player away from her long history', async () => {
  const pc = await family();
  await pc.run(FREE.args, [FREE.win], { ...AWAY, piped: true });
  await pc.run(FREE.args, [FREE.win], AWAY);
  expect(pc.lines('/school')).toHaveLength(2);
  await pc.run('memory --seed 7', ['', MEMORY.win]);
  expect(await pc.totals('Ann')).toMatchObject({ games: 3, dailyStreak: 1 });
});

test("a folder's file that has none of the player's games is passed over", async () => {
  const pc = await family();
  await pc.run('memory --seed 7 --name Bob', [MEMORY.win], { ...AWAY, piped: true });
  await pc.run(FREE.args, [FREE.win], AWAY);
  expect(await pc.totals('Ann')).toMatchObject({ games: 3 });
});

test("a new player takes the folder's file, or else the last one used", async () => {
  const pc = await family();
  await pc.run('memory --seed 7 --name Kid', [MEMORY.win], AWAY);
  expect(pc.lines().at(-1)).toMatchObject({ name: 'Kid' });
  await pc.run('memory --seed 7 --name Bob', [MEMORY.win], { ...AWAY, piped: true });
  await pc.run('memory --seed 7 --name Gran', [MEMORY.win], AWAY);
  expect(pc.lines('/school')).toMatchObject([{ name: 'Bob' }, { name: 'Gran' }]);
});

test('a change of player changes the file', async () => {
  const pc = await family();
  await pc.run('memory --seed 7 --name Bob', [MEMORY.win], { ...AWAY, piped: true });
  await pc.run('memory --seed 7 --name Bob', ['a0', 'name Ann', MEMORY.win], AWAY);
  expect(pc.lines('/school')).toMatchObject([{ name: 'Bob' }, { name: 'Bob', result: 'quit' }]);
  expect(pc.lines().at(-1)).toMatchObject({ name: 'Ann', game: 'memory', result: 'won' });
});

test.each([
  ['--records', '--records records.txt', {}],
  ['MATCHBOX_RECORDS', '', { MATCHBOX_RECORDS: 'records.txt' }],
])('a file that %s names is the one used', async (_, flag, env) => {
  const pc = await family();
  await pc.run(`${FREE.args} ${flag}`, [FREE.win], { ...AWAY, env });
  expect(pc.lines('/school')).toMatchObject([{ name: 'Ann', result: 'won' }]);
});

describe('a remembered file that has gone missing', () => {
  const [OWN, MOVED] = [`${HOME}/records.txt`, '/renamed/records.txt'];
  const ELSEWHERE = { folder: '/library' };
  const timesNamed = (text) => text.replaceAll('\n', ' ').split(`were in ${OWN}`).length - 1;

  async function renamed() {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.win]);
    pc.files.rename(OWN, MOVED);
    return pc;
  }

  test.each([
    ['no records', () => undefined],
    ["another's records", (pc) => pc.run('memory --name Bob', ['a0'], { ...AWAY, piped: true })],
  ])('is named once in a folder with %s, and is found again', async (_, prepare) => {
    const pc = await renamed();
    await prepare(pc);
    expect(timesNamed(await pc.run('', ['', 'memory', 'name Cy', 'name Ann'], AWAY))).toBe(1);
    expect(timesNamed((await pc.open('records', ELSEWHERE)).errors())).toBe(1);
    pc.files.rename(MOVED, OWN);
    expect(await pc.run('records', [], ELSEWHERE)).toMatch(/Ann +1 +1/);
  });

  test.each([FREE.first, FREE.win])('is forgotten after %s in another', async (moves) => {
    const pc = await renamed();
    expect(timesNamed(await pc.run(FREE.args, [moves], AWAY))).toBe(1);
    pc.files.rename(MOVED, OWN);
    expect((await pc.open('records', ELSEWHERE)).errors()).toContain('are in /school/records.txt');
  });

  test('is not named in its new folder, which is then remembered', async () => {
    const pc = await renamed();
    expect(timesNamed(await pc.run('--name Ann', [], { folder: '/renamed' }))).toBe(0);
    expect((await pc.open('records', ELSEWHERE)).errors()).toContain(`are in ${MOVED}`);
  });

  test('is not named to a pipe, or if another file is asked for', async () => {
    const pc = await renamed();
    expect(timesNamed(await pc.run(FREE.args, [], { ...AWAY, piped: true }))).toBe(0);
    expect(timesNamed(await pc.run(`${FREE.args} --records other.txt`, [], AWAY))).toBe(0);
  });

  test('is never one that was not made', async () => {
    const pc = createComputer();
    await pc.run(FREE.args);
    expect(timesNamed(await pc.run(FREE.args, [], AWAY))).toBe(0);
  });
});

test('a piped run is offered only the games of its own file, and resume reaches any', async () => {
  const pc = createComputer();
  await pc.run(FREE.args, [FREE.first]);
  const piped = { ...AWAY, piped: true };
  const window = await pc.open('--name Ann --json', piped);
  expect(JSON.parse(await window.type('resume'))).toMatchObject({ ok: false });
  await pc.run('resume', [FREE.rest], piped);
  expect(await pc.totals('Ann')).toMatchObject({ games: 1, won: 1 });
});
