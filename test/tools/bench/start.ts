import {
  BIN,
  inScratch,
  interleavedMedians,
  printResult,
  timeNode,
  timeWithMemory,
} from './measure.ts';

/** Starting a game and leaving it, against starting Node alone. */
export async function run() {
  await inScratch((cwd) => {
    const games = ['gridmatch', 'colourcode', 'memory'];
    const start = (game) => () => timeNode([BIN, game], { cwd, input: 'x\n' });
    const [bare, ...times] = interleavedMedians(
      [() => timeNode(['-e', '0'], { cwd }), ...games.map(start)],
      41,
    );
    printResult('node -e 0', `${bare.toFixed(0)} ms`);
    for (const [at, game] of games.entries()) {
      printResult(
        `start and leave ${game}, against node -e 0`,
        `${(times[at] / bare).toFixed(2)}x`,
        'at most 2.7x',
      );
    }
    const peaks = games.map((game) => timeWithMemory([game], { cwd, input: 'x\n' }).megabytes);
    printResult('peak memory', `${Math.max(...peaks).toFixed(0)} MB`, 'at most 80 MB');
  });
}
