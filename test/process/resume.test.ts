// Being remembered, and resuming, in a real pseudo-terminal.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMatchbox } from '../frontends/fullscreen/terminal.ts';
import { CLEARING, rowsIn, SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace } from '../support/process.ts';

const [FIRST, ...REST] = CLEARING;

function workspace(contents = {}) {
  const place = tempWorkspace(contents);
  function open(args, folder = '') {
    mkdirSync(place.path(folder), { recursive: true });
    const env = { MATCHBOX_HOME: place.path('.matchbox') };
    const screen = openMatchbox(args, { cwd: place.path(folder), env, rows: 60 });
    onTestFinished(screen.close);
    const prompts = () => screen.output().split('-->').length;
    /** Types each line at its own prompt, and waits for the prompt after the last. */
    async function play(...lines) {
      await screen.until(/--> *\s*$/);
      for (const line of lines) {
        const before = prompts();
        screen.type(`${line}\r`);
        await screen.until(() => prompts() > before && /--> *\s*$/.test(screen.text()));
      }
    }
    async function leave(...lines) {
      await play(...lines);
      screen.type('x\r');
      expect(await screen.exit()).toBe(0);
      return screen.text();
    }
    async function kill(signal, ...lines) {
      await play(...lines);
      process.kill(screen.pid, signal);
      await screen.exit();
    }
    return { ...screen, play, leave, kill };
  }
  return {
    ...place,
    open,
    rows: () => rowsIn(place.read('records.txt')),
    kept: () => readdirSync(place.path('.matchbox/games')),
    players: async () => JSON.parse((await place.matchbox('records --json', '')).stdout).players,
  };
}

describe.skipIf(ON_WINDOWS)('being remembered', () => {
  test("Enter is the last player, with that player's records, in any folder", async () => {
    const { open, rows, read } = workspace();
    await open(SMALL).leave('Ann', FIRST);
    const text = await open(SMALL, 'elsewhere').leave('', CLEARING.join(' '));
    expect(text).toContain('Welcome back, Ann!');
    expect(text).toMatch(
      /with the records in\s+\S+records.txt.\nWhat is your name\? \(Enter for Ann/,
    );
    expect(rows()).toMatchObject([{ 5: 'quit' }, { 1: 'Ann', 5: 'won' }]);

    await open(SMALL, 'elsewhere').leave('Bob', FIRST);
    expect(rowsIn(read('elsewhere/records.txt'))).toMatchObject([{ 1: 'Bob' }]);
  });

  test('the full screen asks the name, and the display is remembered both ways', async () => {
    const { open } = workspace();
    const first = open(`${SMALL} --fullscreen`);
    await first.until('play as a guest');
    first.type(`${'n'.repeat(41)}\r`);
    await first.until('at most 40');
    first.type('Ann\r');
    await first.until('x Exit');
    first.type('x');
    await first.exit();

    const second = open(SMALL);
    await second.until('press Enter to play as Ann');
    second.type('\r');
    await second.until('x Exit');
    second.type('>');
    await second.leave(FIRST);
    expect(await open(SMALL).leave()).toContain('(Enter for Ann');
  });

  test('a pipe and a transcript neither read nor write the data folder', async () => {
    const { open, matchbox, kept, rows, read, write } = workspace();
    await open(SMALL).leave('Ann', FIRST);
    const [before, settings] = [kept(), read('.matchbox/settings.txt')];
    expect((await matchbox('', '\n1\nx\n')).stdout).toContain('Hello, guest.');
    await matchbox(`${SMALL} --name Bob`, `${FIRST}\n`);
    write('moves.txt', 'resume\n');
    const script = await matchbox('gridmatch --name Ann --script moves.txt', '');
    expect(script.stdout).toContain('Ann has no unfinished game');
    expect([kept(), read('.matchbox/settings.txt')]).toEqual([before, settings]);
    expect(rows()).toHaveLength(2);
  });

  test('a name never becomes a path, and the folder keeps ten games a player', async () => {
    const { open, kept } = workspace();
    const games = Array.from({ length: 12 }, (_, at) => `menu 3 ${1 + (at % 2)} a0`);
    await open('--name ../../x').leave(...games);
    expect(kept()).toHaveLength(10);
    expect(kept().filter((name) => !/^\w+-\w+-\w+\.save$/.test(name))).toEqual([]);
  });

  test('a damaged data folder costs one warning, and no game or record', async () => {
    const { open, path, kept, rows } = workspace();
    await open(SMALL).leave('Ann', FIRST);
    for (const name of ['settings.txt', `games/${kept()[0]}`])
      writeFileSync(path(`.matchbox/${name}`), Buffer.from([0, 255, 1]));
    const text = await open(SMALL).leave('Ann', FIRST);
    expect(text.match(/matchbox: /g)).toHaveLength(1);
    expect(await open('resume').leave()).toContain("Resumed Ann's game");
    expect(rows()).toHaveLength(3);
  });

  test('an unwritable data folder costs one warning, and resume still undoes r', async () => {
    const { open, players } = workspace({ '.matchbox': 'a file in its place' });
    const game = open(`${SMALL} --name Ann`);
    await game.leave(FIRST, 'r', 'resume', REST.join(' '));
    expect(game.output().match(/matchbox: /g)).toHaveLength(1);
    expect(await players()).toMatchObject([{ games: 1, won: 1 }]);
  });
});

describe.skipIf(ON_WINDOWS)('resume', () => {
  test.each(['x', 'SIGHUP', 'SIGKILL'])('after %s it counts once, unassisted', async (how) => {
    const { open, rows, players, kept, read, write } = workspace();
    const game = open(`${SMALL} --name Ann`);
    await (how === 'x' ? game.leave(FIRST) : game.kill(how, FIRST));
    const file = `.matchbox/games/${kept()[0]}`;
    write(file, read(file).replace(/seconds: \d+/, 'seconds: 3600'));

    await open('resume', 'elsewhere').leave(REST.join(' '));
    expect(rows()).toMatchObject([{ 5: 'quit' }, { 5: 'won', 6: '5', 9: 'no' }]);
    expect(Number(rows()[1][8])).toBeGreaterThanOrEqual(3600);
    expect(await players()).toMatchObject([{ games: 1, won: 1, streak: 1 }]);
    expect(kept()).toEqual([]);
  });

  test('it counts once when the name is typed in another case', async () => {
    const { open, players } = workspace();
    await open(`${SMALL} --name Ann`).leave(FIRST);
    await open('resume --name ANN').leave(REST.join(' '));
    expect(await players()).toMatchObject([{ games: 1, won: 1 }]);
  });

  test('a player who has no record yet is welcomed back without a contradiction', async () => {
    const { open } = workspace();
    await open(`${SMALL} --name Ann`).leave();
    const text = await open(SMALL).leave('');
    expect(text).toContain('Welcome back, Ann!');
    expect(text).not.toContain('no previous players');
  });

  test('it keeps the hints and the undone moves', async () => {
    const { open, rows } = workspace();
    await open(`${SMALL} --name Ann`).kill('SIGKILL', FIRST, 'hint');
    await open('resume').leave(REST[0], 'undo');
    await open('resume').leave('redo', REST.slice(1).join(' '));
    expect(rows()).toMatchObject([{ 9: 'yes' }, { 5: 'quit' }, { 5: 'won', 9: 'yes' }]);
  });

  test('a game that was killed and abandoned gives no second first try', async () => {
    const { open, rows } = workspace();
    await open(`${SMALL} --name Ann`).kill('SIGKILL', FIRST);
    expect(await open(`${SMALL} --name Ann`).leave(CLEARING.join(' '))).toContain('A replay');
    expect(rows()).toMatchObject([{ 5: 'quit' }, { 5: 'won', 9: 'yes' }]);
  });

  test('a daily that was killed goes on at a terminal, and a fresh start is no first try', async () => {
    const { open, matchbox, rows } = workspace();
    const daily = 'daily gridmatch --date 2026-01-05 --name Ann';
    const [move] = JSON.parse((await matchbox(`${daily} --json`, '')).stdout).legal;
    await open(daily).kill('SIGKILL', move);
    expect(JSON.parse((await matchbox(`${daily} --json`, '')).stdout).move).toBe(1);
    await open(daily).leave('again', move);
    expect(rows().map((row) => [row[9], row.includes('resumed=yes')])).toEqual([
      ['no', false],
      ['no', true],
      ['yes', false],
    ]);
  });

  test('through a pipe it changes no file there, and the game is not offered again', async () => {
    const { open, matchbox, players, kept } = workspace();
    await open(`${SMALL} --name Ann`).kill('SIGKILL', FIRST);
    const { stdout } = await matchbox('resume --json', `${REST.join('\n')}\n`);
    const replies = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([replies[0], replies.at(-1)]).toMatchObject([{ move: 2 }, { status: 'won' }]);
    expect(kept()).toHaveLength(1);

    const again = open('resume');
    expect(await again.exit()).toBe(2);
    expect(again.text()).toContain('Ann has no unfinished game');
    expect(await players()).toMatchObject([{ games: 1, won: 1 }]);
  });

  test('with nothing to resume, it says what there is', async () => {
    const { open, matchbox } = workspace();
    expect(await matchbox('resume', '')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('matchbox daily'),
    });
    await open(`${SMALL} --name Ann`).leave(FIRST);
    expect((await matchbox('resume --name Bob', '')).stderr).toContain('have one: Ann');
  });

  test('two windows keep both their games', async () => {
    const { open } = workspace();
    const windows = [open(`${SMALL} --name Ann`), open('memory --seed 9 --name Ann')];
    await windows[0].play(FIRST);
    await windows[1].play('a0');
    for (const window of windows) await window.kill('SIGKILL');
    const resumed = open('resume');
    await resumed.until('Seed: 9');
    expect(await resumed.leave('resume')).toContain('4x5 3-symbol. Seed: 1');
  });

  test.each([
    ['both resumed', true, 0],
    ['the first still open, and first to finish', false, 0],
    ['the first still open, and last to finish', false, 1],
  ])('one game in two windows counts once: %s', async (_, leaves, winner) => {
    const { open, players, kept } = workspace();
    const first = open(`${SMALL} --name Ann`);
    await (leaves ? first.leave(FIRST) : first.play(FIRST));
    const windows = [leaves ? open('resume') : first, open('resume')];
    for (const window of windows) await window.play(REST[0]);
    await windows[winner].leave(REST.slice(1).join(' '));
    expect(await windows[1 - winner].leave(REST.slice(1).join(' '))).toContain('the first end');
    expect(await players()).toMatchObject([{ games: 1, won: 1 }]);
    expect(kept()).toEqual([]);
  });

  test('a recording replays the same game', async () => {
    const { open, matchbox, read } = workspace();
    await open(`${SMALL} --name Ann`).leave(FIRST);
    await open('resume --record a.transcript').leave(REST[0]);
    await open('--record b.transcript').leave('', `resume ${REST.slice(1).join(' ')}`);
    expect(read('a.transcript')).toContain('3. Enter');
    expect(read('b.transcript')).toContain('and won!');
    expect((await matchbox('--script .', '')).stdout).toBe('2 passed, 0 failed\n');
  });
});
