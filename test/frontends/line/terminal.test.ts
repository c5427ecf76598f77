// Line mode in a real pseudo-terminal.
import { describe, expect, onTestFinished, test } from 'vitest';
import { inTerminal } from '../../support/fullscreen/playing.ts';
import { KEYS, openMatchbox } from '../../support/fullscreen/terminal.ts';
import { CLEARING, rowsIn, SMALL } from '../../support/in-memory.ts';
import { BIN, ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

function start(args, options = {}) {
  const place = tempWorkspace();
  const screen = openMatchbox(args, { cwd: place.cwd, ...options });
  onTestFinished(screen.close);
  const waiting = (prompt) => screen.until(new RegExp(`${prompt}[^>]*--> *\\s*$`));
  return { ...place, screen, waiting };
}

/** All that can be scrolled back to, and the window itself. */
function everything({ emulator }) {
  const { normal } = emulator.buffer;
  return Array.from({ length: normal.length }, (_, y) =>
    normal.getLine(y).translateToString(true),
  ).join('\n');
}

describe.skipIf(ON_WINDOWS)('on a terminal', () => {
  test('the name is asked, lines can be edited and recalled, and the recording passes', async () => {
    const { screen, waiting, read, matchbox } = start(`${SMALL} --record t.transcript`);
    await waiting('your name');
    screen.type('Anx\x7fn\r');
    await waiting('1\\. Enter');
    screen.type(`1${KEYS.left}b\r`);
    await waiting('2\\. Enter');
    screen.type('undo\r');
    await waiting('1\\. Enter');
    screen.type(`${KEYS.up}${KEYS.up}\r`);
    await waiting('2\\. Enter');
    // Pasted lines are all played, each shown after its own prompt.
    screen.type(`${CLEARING.slice(1).join('\r')}\r`);
    await waiting('and won!');
    expect(everything(screen)).toMatch(/4\. Enter.*\n.*--> d1\n/);
    screen.type('\x04');
    expect(await screen.exit()).toBe(0);
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 1: 'Ann', 5: 'won' }]);
    expect((await matchbox('--script t.transcript', '')).stdout).toBe('1 passed, 0 failed\n');
  });

  test('Ctrl-C ends a search at once, and the game is recorded', async () => {
    const { screen, waiting, read } = start(
      'gridmatch --size 26x30 --rules samegame --seed 1 --name Ann',
      { rows: 50 },
    );
    await waiting('1\\. Enter');
    screen.type('solve\r');
    await waiting('gave up');
    screen.type(`r ${'hint '.repeat(500)}\r`);
    await screen.until('best found.');
    screen.type('\x03');
    expect(await screen.exit()).toBe(130);
    const results = rowsIn(read('records.txt')).map(([, , , , , result]) => result);
    expect(results).toEqual(['lost', 'quit']);
  });

  test('scrolling back shows no card that has turned back, even in a full window', async () => {
    const { screen, waiting } = start(
      'memory --level 4 --versus computer --skill 1 --seed 7 --name Ann',
    );
    await waiting('1\\. Open');
    screen.type('a0 a1\r');
    await waiting('3\\. Open');
    expect(screen.text()).toMatch(/blue\s+house/);
    screen.type('help\r');
    await waiting('Press Enter');
    expect(screen.text()).toContain('take a move back');
    screen.type('\r');
    await waiting('Open: none');
    expect(everything(screen)).not.toMatch(/house|circle|blue|cyan/);
    expect(everything(screen).match(/:: d5 ::/g)).toHaveLength(1);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'after %s its settings are as they were',
    async (signal) => {
      const script =
        'stty -g; sh -c \'echo "pid $$"; exec "$@"\' sh "$@"; echo; stty -g; echo ended';
      const game = [process.execPath, BIN, 'memory', '--name', 'Ann'];
      const screen = inTerminal(['sh', '-c', script, 'sh', ...game], tempWorkspace());
      await screen.until('-->');
      process.kill(Number(/pid (\d+)/.exec(screen.output())[1]), signal);
      await screen.until('ended');
      const settings = screen.output().match(/[\da-f]+(:[\da-f]+){9,}/g);
      expect(settings).toEqual([settings[0], settings[0]]);
    },
  );

  test('a dumb terminal gets no escape code', async () => {
    const { screen, waiting } = start('memory --name Ann', { env: { TERM: 'dumb' } });
    await waiting('1\\. Open');
    screen.type('a0\rx\r');
    expect([await screen.exit(), screen.output().includes('\x1b')]).toEqual([0, false]);
  });
});
