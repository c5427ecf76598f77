import { describe, expect, test } from 'vitest';
import { fullScreen, inTerminal } from '../../support/fullscreen/playing.ts';
import { BIN } from '../../support/fullscreen/terminal.ts';
import { ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

const GAME = ['memory', '--seed', '7', '--name', 'Ann', '--fullscreen'];
const AS_IT_WAS = { buffer: 'normal', mouse: 'none', pastes: false, wraps: true, cursor: true };

/** Loaded before the program. At a signal one throws at once, and one from the clock. */
const FAULTS = {
  'uncaught.mjs': `process.on('SIGUSR2', () => { throw new Error('planted'); });`,
  'caught.mjs': `
    const { uptime } = process;
    let armed = false;
    process.on('SIGUSR2', () => { armed = true; });
    process.uptime = () => {
      if (!armed) return uptime();
      armed = false;
      throw new Error('planted');
    };`,
};

async function modesOf({ emulator }) {
  const answer = new Promise((resolve) => emulator.onData(resolve));
  emulator.write('\x1b[?25$p');
  return {
    cursor: (await answer) === '\x1b[?25;1$y',
    buffer: emulator.buffer.active.type,
    mouse: emulator.modes.mouseTrackingMode,
    pastes: emulator.modes.bracketedPasteMode,
    wraps: emulator.modes.wraparoundMode,
  };
}

/** A game one move in, started under a line of earlier output. */
async function begun(nodeFlags = []) {
  const place = tempWorkspace(FAULTS);
  const node = [process.execPath, ...nodeFlags, BIN, ...GAME];
  const screen = inTerminal(['sh', '-c', 'echo earlier; exec "$@"', 'sh', ...node], place);
  await screen.until('Exit');
  screen.type('\r');
  await screen.until('Find the other');
  const held = { buffer: 'alternate', mouse: 'any', pastes: true, wraps: false, cursor: false };
  expect(await modesOf(screen)).toEqual(held);
  return { place, screen };
}

describe.skipIf(ON_WINDOWS)('the terminal is left as it was', () => {
  test.each([
    ['x', 0, (screen) => screen.type('x')],
    ['Ctrl-D', 0, (screen) => screen.type('\x04')],
    ['Ctrl-C', 130, (screen) => screen.type('\x03')],
    ['SIGTERM', 143, (screen) => process.kill(screen.pid, 'SIGTERM')],
    ['SIGHUP', 129, (screen) => process.kill(screen.pid, 'SIGHUP')],
  ])('after %s, and the game is recorded once', async (_, status, end) => {
    const { place, screen } = await begun();
    end(screen);
    expect(await screen.exit()).toBe(status);
    expect(await modesOf(screen)).toEqual(AS_IT_WAS);
    expect(screen.text().trim()).toBe('earlier');
    expect(place.read('records.txt').match(/\tAnn\t.*\tquit\t/g)).toHaveLength(1);
  });

  test.each(Object.keys(FAULTS))('after the error of %s, whose message shows', async (fault) => {
    const { screen } = await begun(['--import', `./${fault}`]);
    process.kill(screen.pid, 'SIGUSR2');
    expect(await screen.exit()).toBe(1);
    expect(await modesOf(screen)).toEqual(AS_IT_WAS);
    expect(screen.text()).toMatch(/^earlier\nmatchbox: .*fault.*planted/);
  });

  test('after Ctrl-Z, and fg brings the game back', async () => {
    const env = { PS1: 'ready> ', NODE: process.execPath, BIN, HISTFILE: '' };
    const screen = inTerminal(['bash', '--norc', '--noediting', '-i'], { ...tempWorkspace(), env });
    await screen.until('ready>');
    // The subshell stands for npm, which has to stop too.
    screen.type(`("$NODE" "$BIN" ${GAME.join(' ')}; echo "status $?")\r`);
    await screen.until('Exit');
    screen.type('\r');
    await screen.until('Find the other');

    screen.type('\x1a');
    await screen.until(/Stopped[\s\S]*ready>/);
    expect(await modesOf(screen)).toEqual(AS_IT_WAS);
    screen.type('fg\r');
    await screen.until(/Colour & Shape Match[\s\S]*Find the other/);
    expect((await modesOf(screen)).mouse).toBe('any');
    screen.type('x');
    await screen.until('status 0');
    expect(await modesOf(screen)).toEqual(AS_IT_WAS);
  });

  test('and a record that could not be kept is shown, and printed afterwards', async () => {
    const screen = await fullScreen('memory --seed 7 --records missing/records.txt');
    screen.type('\rrr');
    await screen.until(/Warning[\s\S]*missing\/records\.txt[\s\S]*guest +memory/);
    screen.type('x');
    expect(await screen.exit()).toBe(1);
    expect(screen.text()).toMatch(/^matchbox: .*missing\/records\.txt[\s\S]*guest\s+memory/);
  });
});

test.skipIf(ON_WINDOWS).each([
  ['input', '"$@" </dev/null'],
  ['output', '"$@" >out.txt'],
])('%s that is not a terminal is a usage error', async (_, script) => {
  const screen = inTerminal(
    ['sh', '-c', script, 'sh', process.execPath, BIN, ...GAME],
    tempWorkspace(),
  );
  expect(await screen.exit()).toBe(2);
  expect(screen.text()).toContain('line mode');
  expect(screen.output()).not.toContain('\x1b');
});
