import { setTimeout as sleep } from 'node:timers/promises';
import { hoverAt, openMatchbox } from '../../support/fullscreen/terminal.ts';
import { inScratch, printResult } from './measure.ts';

const GAMES = [
  'gridmatch',
  'gridmatch --rules samegame',
  'colourcode --level 1',
  'colourcode --level 5',
  'memory --level 1',
  'memory --level 4',
];
const IDLE_SECONDS = 3;
/** How long a move is given to be drawn, in milliseconds. Some moves change nothing. */
const SETTLING = 40;
const CTRL_L = '\x0c';

export async function run(_args: string[]): Promise<void> {
  await inScratch(async (cwd) => {
    for (const game of GAMES) {
      const screen = openMatchbox(`${game} --seed 7 --name Ann --fullscreen`, { cwd });
      await screen.until('x Exit');
      await pointerMoves(game, screen);
      if (game === GAMES[0]) await idling(screen);
      screen.close();
    }
  });
}

/** The pointer crosses the board and the hand in strides, and only moves that redraw are counted. */
async function pointerMoves(game, screen) {
  const frame = await bytesFor(screen, CTRL_L);
  const moves = [];
  for (const y of [5, 10, 16]) {
    for (let x = 2; x < 78; x += 4) moves.push(await bytesFor(screen, hoverAt({ x, y })));
  }
  // A tick of the clock alone is shorter than any real change.
  const drawn = moves.filter((bytes) => bytes > 80);
  const mean = drawn.reduce((total, bytes) => total + bytes) / drawn.length;
  const share = (bytes) => `${Math.round((100 * bytes) / frame)}%`;
  printResult(`${game}: a whole frame`, `${frame} B`);
  printResult(
    `  a pointer move, mean of ${drawn.length} (${Math.round(mean)} B)`,
    share(mean),
    'under 20%',
  );
  printResult(`  the largest (${Math.max(...drawn)} B)`, share(Math.max(...drawn)), 'under 20%');
}

async function idling(screen) {
  const [before, from] = [screen.lines(), screen.output().length];
  await sleep(1000 * IDLE_SECONDS);
  const written = screen.output().slice(from);
  const rows = screen.lines().filter((line, y) => line !== before[y] && !line.includes('Time'));
  const text = written
    .split('\x1b')
    .map((part) => part.replace(/^\[[\d;?]*[a-z]/i, ''))
    .join('');
  printResult(
    `  idle for ${IDLE_SECONDS} s: written, of which the text is '${text}'`,
    `${written.length} B`,
  );
  printResult('  rows changed besides the clock', `${rows.length}`, 'none');
}

async function bytesFor(screen, input) {
  const from = screen.output().length;
  screen.type(input);
  await sleep(SETTLING);
  await screen.until(() => input !== CTRL_L || screen.output().slice(from).includes('Exit'));
  return Buffer.byteLength(screen.output().slice(from));
}
