// Ctrl-Z and fg, in a real shell.
import { expect, test, vi } from 'vitest';
import { createJobControl } from '../../src/io/node/job-control.ts';
import { inTerminal } from '../support/fullscreen/playing.ts';
import { rowsIn, SMALL } from '../support/in-memory.ts';
import { BIN, ON_WINDOWS, tempWorkspace } from '../support/process.ts';

test.skipIf(ON_WINDOWS)(
  'Ctrl-Z at the prompt stops a parent such as npm too, and fg keeps the typed text',
  async () => {
    const { cwd, read } = tempWorkspace({
      parent: `"${process.execPath}" "${BIN}" ${SMALL} --name Ann; echo "status $?"`,
    });
    const screen = inTerminal(['bash', '--norc', '-i'], { cwd, env: { HISTFILE: '' } });
    screen.type('sh parent\r');
    await screen.until('-->');
    screen.type('b\x1a');
    await screen.until('Stopped');
    screen.type('fg\r');
    await screen.until(/Stopped.*--> b/s);
    screen.type('1\rx\r');
    await screen.until('status 0');
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 5: 'quit', 6: '1' }]);
  },
);

test('the time between Ctrl-Z and fg is counted, so that the clock can leave it out', () => {
  let seconds = 0;
  const uptime = vi.spyOn(process, 'uptime').mockImplementation(() => seconds);
  const kill = vi.spyOn(process, 'kill').mockImplementation(() => (seconds += 60));
  const job = createJobControl();
  job.suspend();
  seconds += 5;
  job.suspend();
  kill.mockRestore();
  uptime.mockRestore();
  expect(job.timeSuspended()).toBe(120_000);
});
