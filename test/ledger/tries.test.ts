// What a try is, which one is the first, and what it earns.
import { describe, expect, test } from 'vitest';
import { createComputer, HOME, starsIn } from '../support/computer.ts';
import { COLOUR_DAILY, DAILY, FREE, leaveGames, MEMORY, PUZZLE } from '../support/deals.ts';

const FIRST_WIN = { games: 1, won: 1, quit: 0, streak: 1 };

describe('a try counts once', () => {
  test('a daily that is left in one folder and won from another', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first, 'x']);
    await pc.run(DAILY.args, [DAILY.rest], { folder: '/school' });
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
    expect(pc.lines('/school')).toEqual([]);
  });

  test('a daily that is won after its folder was renamed', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first, 'x']);
    pc.files.rename(`${HOME}/records.txt`, '/renamed/records.txt');
    await pc.run(DAILY.args, [DAILY.rest], { folder: '/renamed' });
    expect(await pc.totals('Ann', '/renamed')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
    expect(pc.lines()).toEqual([]);
  });

  test('a game that is resumed after 100 others were left', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.first, 'x']);
    await leaveGames(pc, 100);
    await pc.run('resume gridmatch', [FREE.rest]);
    expect(await pc.totals('Ann')).toMatchObject({ games: 101, won: 1, quit: 100 });
  });

  test('a game that is lost, undone and won', async () => {
    const pc = createComputer();
    await pc.run(PUZZLE.args, [PUZZLE.first, 'solve', 'undo', PUZZLE.rest]);
    expect(await pc.totals('Ann')).toMatchObject({ games: 1, won: 0, lost: 1 });
    expect((await pc.json('course --name Ann')).stars.gridmatch[1]).toBe(1);
  });

  test('a change of player sets the game aside for its owner', async () => {
    const pc = createComputer();
    await pc.run(FREE.args.replace('Ann', 'Mum'), [FREE.win]);
    const before = await pc.totals('Mum');
    const wrong = COLOUR_DAILY.moves.toReversed().join(' ');
    await pc.run('daily colourcode --name Kid', [wrong, 'name Mum', 'x']);
    expect(await pc.totals('Mum')).toEqual(before);

    await pc.run('resume --name Kid', [COLOUR_DAILY.win]);
    expect(await pc.totals('Kid')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
    expect(pc.lines().at(-1)).toMatchObject({ name: 'Kid', measure: '2', stars: '2' });
  });

  test('a killed game is offered like any other, whatever process its file names', async () => {
    const pc = createComputer();
    await (await pc.open(FREE.args)).type(FREE.first);
    const [path] = pc.savePaths();
    pc.write(path, pc.read(path).replace('game:', `# process: ${process.pid}\ngame:`));
    expect(await pc.run('', ['', '', FREE.rest])).toContain('Go on');
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
  });
});

describe('first try or replay', () => {
  test.each([
    ['at a terminal', '', false],
    ['in JSON', '--json', true],
  ])("another player's win does not matter, %s", async (_, flag, piped) => {
    const pc = createComputer();
    const lines = [DAILY.win, 'name Bob', 'daily gridmatch', DAILY.win];
    expect(await pc.run(`${DAILY.args} ${flag}`, lines, { piped })).not.toMatch(/replay/i);
    expect(await pc.totals('Bob')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });

  test.each([
    ['in the next run', [['hint', 'x'], [FREE.win]]],
    ['after dealing it again', [['hint', 'seed 1', FREE.win]]],
  ])('a hint begins a try, so a win %s is a replay', async (_, runs) => {
    const pc = createComputer();
    for (const lines of runs) await pc.run(FREE.args, lines);
    expect(pc.lines().at(-1)).toMatchObject({ result: 'won', replay: 'yes' });
    expect(await pc.totals('Ann')).toMatchObject({ games: 2, streak: 0, levels: [{ best: null }] });
  });

  test('again on a daily that is untouched changes nothing', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, ['again', DAILY.win]);
    expect(pc.lines()).toMatchObject([{ result: 'won', assisted: 'no', stars: '3' }]);
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });

  test('a look at the cards under --no-assist is a try, even if it is killed', async () => {
    const pc = createComputer();
    const args = `${MEMORY.args} --no-assist`;
    await (await pc.open(args)).type('a0 a1 a2 b0 b1');
    await pc.run(args, [MEMORY.win]);
    expect(pc.lines().at(-1)).toMatchObject({ result: 'won', replay: 'yes' });
    expect((await pc.json('rank --seed 7')).ranking).toMatchObject([{ result: 'quit' }]);
  });

  test('a replay never displaces a first try, however the lines are sorted', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.loss]);
    await pc.run(FREE.args, [FREE.win]);
    const lines = pc.read(`${HOME}/records.txt`).trimEnd().split('\n');
    pc.write(`${HOME}/records.txt`, `${[...lines.slice(0, 2), lines[3], lines[2]].join('\n')}\n`);
    expect(pc.lines()).toMatchObject([{ result: 'won', replay: 'yes' }, { result: 'lost' }]);
    expect((await pc.json('rank --seed 1')).ranking).toMatchObject([{ result: 'lost' }]);
  });

  test('a try that was left and then won counts once, however the lines are sorted', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.first]);
    await pc.run('resume', [FREE.rest]);
    const lines = pc.read(`${HOME}/records.txt`).trimEnd().split('\n');
    pc.write(`${HOME}/records.txt`, `${[...lines.slice(0, 2), lines[3], lines[2]].join('\n')}\n`);
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
    expect((await pc.json('rank --seed 1')).ranking).toMatchObject([{ result: 'won' }]);
  });
});

describe('help stays with the try', () => {
  test.each([
    ['solve and again', ['solve', 'again']],
    ['solve and again, twice', ['solve', 'again', 'again']],
    ['a loss, solve and undo', [FREE.loss, 'solve', 'undo undo undo undo']],
    ['a loss, solve and again', [FREE.loss, 'solve', 'again']],
    ['a loss, a move of the solution and again', [FREE.loss, 'solution 1', 'again']],
  ])('a win after %s earns one star, and is told how to earn more', async (_, lines) => {
    const window = await createComputer().open(FREE.args);
    await window.type(...lines);
    const text = await window.type(FREE.win);
    expect(starsIn(text)).toBe(1);
    expect(text).toMatch(/without/);
  });

  test('a solution that one player was shown is not held against the next', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, ['solve', 'again', 'name Bob', FREE.win]);
    expect(pc.lines().at(-1)).toMatchObject({ name: 'Bob', assisted: 'no', stars: '3' });
  });

  test('a hint is kept through a kill', async () => {
    const pc = createComputer();
    await (await pc.open(FREE.args)).type('hint');
    await pc.run('resume', [FREE.win]);
    expect(pc.lines()).toMatchObject([{ result: 'won', assisted: 'yes', stars: '1' }]);
  });

  test('a hint is not held against the next try', async () => {
    const pc = createComputer();
    expect(starsIn(await pc.run(FREE.args, ['hint', 'again', FREE.win]))).toBe(3);
  });
});

describe('an unfinished game is still offered', () => {
  test('to a pipe, after its folder was renamed, and not to other records', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first], { piped: true });
    pc.files.rename(`${HOME}/records.txt`, '/renamed/records.txt');
    const elsewhere = await pc.run('--name Ann', ['resume'], { folder: '/school', piped: true });
    expect(elsewhere).toContain('no unfinished game');
    await pc.run('--name Ann', ['resume', DAILY.rest], { folder: '/renamed', piped: true });
    expect(await pc.totals('Ann', '/renamed')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });

  test('one move from its end, if its win could not be recorded', async () => {
    const pc = createComputer();
    const { append } = pc.files;
    pc.files.append = () => ({ ok: false, reason: 'the disk is full' });
    await pc.run(DAILY.args, [DAILY.win]);
    expect(pc.lines()).toEqual([]);
    pc.files.append = append;
    await pc.run('resume', [DAILY.moves.at(-1)]);
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });
});
