// A pipe gets the game that a terminal gets.
import { describe, expect, test } from 'vitest';
import { createComputer, DATA, starsIn } from '../support/computer.ts';
import { DAILY, FREE, MEMORY } from '../support/deals.ts';
import { lastReply } from '../support/in-memory.ts';

const PIPED = { piped: true };
const rowsOf = (text) => text.trim().split('\n').length;

describe('through a pipe', () => {
  test('the home screen fits 24 rows, offers only what works, and names -i', async () => {
    const window = await createComputer().open('', PIPED);
    const home = await window.type('Pia');
    expect(rowsOf(home)).toBeLessThanOrEqual(24);
    expect(home).toMatch(/^(?=.*course)(?=.*daily)(?=.*[ '`]-i\b)/is);
    expect(home).not.toMatch(/full ?screen|Enter (for|to|takes)/);
  });

  test.each([
    ['the home screen', '--name Ann', []],
    ['the end of a game', FREE.args, [FREE.win]],
  ])('an empty line at %s starts no game', async (_, args, lines) => {
    const window = await createComputer().open(args, PIPED);
    await window.type(...lines);
    expect(await window.type('', '', '')).not.toMatch(/Seed:|^1\. /m);
  });

  test('a daily that is left goes on in the next run', async () => {
    const pc = createComputer();
    await pc.run('', ['Pia', 'daily gridmatch', DAILY.first, 'x'], PIPED);
    await pc.run('', ['Pia', 'resume', DAILY.rest], PIPED);
    expect(await pc.totals('Pia')).toMatchObject({ games: 1, won: 1, dailyStreak: 1 });
  });

  test('nobody is remembered, and a guest leaves only a line in the records', async () => {
    const pc = createComputer();
    await pc.run('memory --seed 7', ['a0'], PIPED);
    expect([pc.lines().length, pc.unfinished(), pc.read(`${DATA}/settings.txt`)]).toEqual([
      1,
      [],
      '',
    ]);
    await pc.run(MEMORY.args, ['a0'], PIPED);
    expect((await pc.open('')).text).not.toMatch(/Enter for Ann/);
  });

  test('a win has its stars, and the same win again is a replay', async () => {
    const pc = createComputer();
    const [first, second] = [
      await pc.run(FREE.args, [FREE.win], PIPED),
      await pc.run(FREE.args, [FREE.win], PIPED),
    ];
    expect([first, second].map(starsIn)).toEqual([3, 3]);
    expect([first, second].map((text) => /replay/i.test(text))).toEqual([false, true]);
  });

  test('every JSON reply has stars, and a replay says so', async () => {
    const pc = createComputer();
    const play = () => pc.run(`${FREE.args} --json`, [FREE.win], PIPED);
    const replies = (await play()).trim().split('\n');
    expect(replies.map((line) => JSON.parse(line).stars)).toEqual([0, 0, 0, 0, 0, 3]);
    expect(lastReply(await play()).message).toMatch(/replay/i);
  });

  test('fewer squares left, but further from par, is no best', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, ['seed 2', 'b4 c3 c2'], PIPED);
    expect(await pc.run(FREE.args, [FREE.loss], PIPED)).not.toMatch(/new best/i);
    expect(pc.lines()).toMatchObject([
      { measure: '7', par: '7' },
      { measure: '5', par: '0' },
    ]);
  });

  test('an unknown word on a small board gets the advice that a terminal gives', async () => {
    async function advice(options) {
      const window = await createComputer().open(FREE.args, options);
      return /^.*'banana'.*?\n\n/ms.exec((await window.type('banana')).replace(/^ banana/, ''))[0];
    }
    expect((await advice(PIPED)).trim()).toBe((await advice({})).trim());
    expect(await advice(PIPED)).not.toContain('c5');
  });

  test('guesses in a resumed memory game are kept', async () => {
    const pc = createComputer();
    await pc.run(MEMORY.args, ['a0', 'x']);
    await pc.run('resume', ['a1 a2'], PIPED);
    expect(await pc.run('resume', [MEMORY.rest])).not.toMatch(/You.*perfect memory/);
    expect(pc.lines().at(-1)).toMatchObject({ result: 'won', measure: '5' });
  });
});

describe('through a pipe with -i', () => {
  test('a line is not echoed, and the name is asked and remembered', async () => {
    const pc = createComputer();
    const window = await pc.open('gridmatch -i', PIPED);
    await window.type('Pia');
    expect(await window.type('# a comment')).not.toContain('a comment');
    expect((await pc.open('-i', PIPED)).text).toContain('Enter for Pia');
  });

  test('a wrong guess is erased', async () => {
    const window = await createComputer().open(`${MEMORY.args} -i`, PIPED);
    await window.type('a0 a1');
    await window.type('a2');
    expect(window.raw).toContain('\x1b[2K');
  });

  test("Colour Code's target and hand fit 24 rows", async () => {
    const window = await createComputer().open('colourcode --level 4 --name Ann -i', PIPED);
    const shown = window.text.split('\n').slice(-24).join('\n');
    expect(shown).toMatch(/^(?=.*Target)(?=.*\b1 [a-z])(?=.*\b9 [a-z])/s);
  });

  test('the full screen is refused, and so is --json', async () => {
    const pc = createComputer();
    for (const flag of ['--fullscreen', '--json']) {
      const window = await pc.open(`gridmatch -i ${flag}`, PIPED);
      expect([window.status, window.text]).toEqual([2, '']);
      expect(window.errors()).toContain(flag);
    }
  });
});
