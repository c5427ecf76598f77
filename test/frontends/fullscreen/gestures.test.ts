import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyEvent, mouseEvent } from '../../../src/frontends/fullscreen/input-events.ts';
import { filterGestures } from '../../../src/frontends/fullscreen/input-gestures.ts';
import { BIN, clickAt, openTerminal } from '../../support/fullscreen/terminal.ts';
import { CLEARING, SMALL } from '../../support/in-memory.ts';
import { openInMemory } from '../../support/memory-terminal.ts';
import { ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

describe('the actions in a series of events, with pauses in milliseconds', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
  const [enter, down, next] = ['enter', 'down', 'n'].map(keyEvent);
  const [click, right, wheel] = [0, 2, 65].map((button) => mouseEvent(button, 5, 5));

  test.each([
    ['a double click', [click, 150, click], 1],
    ['a triple click that slips', [click, 150, mouseEvent(0, 6, 5), 150, click], 1],
    ['two slow clicks', [click, 500, click], 2],
    ['quick clicks on two squares', [click, 50, mouseEvent(0, 9, 5)], 2],
    ['clicks with a move away between', [click, mouseEvent(35, 1, 1), click], 3],
    ['quick right clicks', [right, 50, right], 2],
    ['a notch of the wheel', [wheel, wheel, 5, wheel], 1],
    ['two notches', [wheel, wheel, wheel, 150, wheel, wheel, wheel], 2],
    ['Enter held', [enter, 500, enter, 30, enter, 30, enter], 1],
    ['a letter held, with slow repeats', [next, 900, next, 90, next, 90, next], 1],
    ['Enter held, and pressed again', [enter, 500, enter, 30, enter, 200, enter], 2],
    ['Enter tapped quickly', [enter, 150, enter, 150, enter, 150, enter], 4],
    ['Enter twice, and another key', [enter, enter, down], 3],
    ['an arrow held', [down, 500, down, 30, down, 30, down], 4],
  ])('%s', (_, series, actions) => {
    const passed = [];
    const filter = filterGestures((event) => passed.push(event));
    for (const item of series) {
      if (typeof item === 'number') vi.advanceTimersByTime(item);
      else filter.push(item);
    }
    vi.runAllTimers();
    expect(passed.filter(({ isRepeat }) => !isRepeat)).toHaveLength(actions);
  });
});

test('Enter held on the winning move leaves the result up, and a held letter still types', async () => {
  const screen = openInMemory(`${SMALL} --fullscreen`);
  await screen.until('GridMatch');
  screen.type(`:${CLEARING.join(' ')}${'\r'.repeat(20)}:zzzz`);
  await screen.until('zzzz');
  screen.type('\x1b');
  await screen.until(/Moves +5[\s\S]*Left +0/);
});

test('a double click removes one group, though another falls under the mouse', async () => {
  const screen = openInMemory('gridmatch --level 3 --seed 2026-03-04 --fullscreen');
  await screen.until('GridMatch');
  screen.type(':a0 c4 c2\r');
  await screen.until('at c2');
  const y = screen.lines().findIndex((line) => /^ +D /.test(line));
  const x = screen
    .lines()
    .findLast((line) => /^ +0 +1 +2/.test(line))
    .indexOf('1');
  const press = `\x1b[<0;${x + 1};${y + 1}M`;
  screen.type(`${press}${press}:zzzz`);
  await screen.until(/zzzz.*Removed \d+ of . at d1: [1-9]/s);
});

test.skipIf(ON_WINDOWS)(
  'over a slow link, no part of a click on Exit reaches the shell',
  async () => {
    const script = `"$0" "$1" ${SMALL} --name Ann --fullscreen; echo ready; read -r line; echo "got<$line>"`;
    const { cwd } = tempWorkspace();
    const screen = openTerminal(['sh', '-c', script, process.execPath, BIN], { cwd, latency: 300 });
    onTestFinished(screen.close);
    await screen.until('Exit');
    const [, press, release] = clickAt(screen.find('Exit')).split(/(?<=M)/);
    screen.type(press);
    setTimeout(screen.type, 150, release);
    await screen.until('ready');
    setTimeout(screen.type, 200, 'ls\r');
    await screen.until('got<ls>');
  },
);
