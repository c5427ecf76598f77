import { onTestFinished } from 'vitest';
import { tempWorkspace } from '../process.ts';
import { openMatchbox, openTerminal } from './terminal.ts';

/** The built program in its full screen, for one test, once its first frame is up. */
export async function fullScreen(args, options = {}) {
  const screen = openMatchbox(`${args} --fullscreen`, {
    ...options,
    env: { MATCHBOX_NAME: 'guest', ...options.env },
    cwd: options.cwd ?? tempWorkspace().cwd,
  });
  onTestFinished(screen.close);
  await screen.until('x Exit');
  return screen;
}

/** Any command in a terminal, for one test. */
export function inTerminal(command, options) {
  const screen = openTerminal(command, options);
  onTestFinished(screen.close);
  return screen;
}

/** Where a GridMatch square is, going by the letters and numbers around the board. */
export function squareAt(screen, { row, column }) {
  const lines = screen.lines();
  const letter = new RegExp(`^ +${String.fromCharCode(65 + row)} `);
  return {
    x: lines.find((line) => /^ +0 +1 +2 /.test(line)).indexOf(`${column}`),
    y: lines.findIndex((line) => letter.test(line)),
  };
}
