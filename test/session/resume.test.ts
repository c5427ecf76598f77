// What only a real terminal, real signals and a real data folder can show of resuming.
import { mkdirSync, readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMatchbox } from '../support/fullscreen/terminal.ts';
import { CLEARING, SMALL } from '../support/in-memory.ts';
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
    kept: () => readdirSync(place.path('.matchbox/games')),
    players: async () => JSON.parse((await place.matchbox('records --json', '')).stdout).players,
  };
}

describe.skipIf(ON_WINDOWS)('at a terminal', () => {
  test('the full screen asks the name, and the display is remembered both ways', async () => {
    const { open } = workspace();
    const first = open(`${SMALL} --fullscreen`);
    await first.until('guest');
    first.type(`${'n'.repeat(41)}\r`);
    await first.until('at most 40');
    first.type('Ann\r');
    await first.until('x Exit');
    first.type('x');
    await first.exit();

    const second = open(SMALL);
    await second.until(/Enter .*Ann/);
    second.type('\r');
    await second.until('x Exit');
    second.type('>');
    await second.leave(FIRST);
    expect(await open(SMALL).leave()).toContain('(Enter for Ann');
  });

  test.each(['x', 'SIGHUP', 'SIGKILL'])('a game resumed after %s counts once', async (how) => {
    const { open, players, kept, read, write } = workspace();
    const game = open(`${SMALL} --name Ann`);
    await (how === 'x' ? game.leave(FIRST) : game.kill(how, FIRST));
    const file = `.matchbox/games/${kept()[0]}`;
    write(file, read(file).replace(/seconds: \d+/, 'seconds: 3600'));

    await open('resume', 'elsewhere').leave(REST.join(' '));
    const [ann] = await players();
    expect(ann).toMatchObject({ games: 1, won: 1, streak: 1 });
    expect(ann.recent).toMatchObject([{ result: 'won', moves: 5, assisted: false }]);
    expect(ann.seconds).toBeGreaterThanOrEqual(3600);
    expect(kept()).toEqual([]);
  });
});

test("a file in the data folder's place costs one warning, and no output or status", async () => {
  const play = (contents) => workspace(contents).matchbox(`${SMALL} --name Ann`, `${FIRST}\n`);
  const [usual, blocked] = [await play({}), await play({ '.matchbox': 'a file in its place' })];
  expect(blocked).toMatchObject({ stdout: usual.stdout, exitCode: 0 });
  expect(blocked.stderr.match(/matchbox: /g)).toHaveLength(1);
});
