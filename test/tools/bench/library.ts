import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRandom } from '../../../src/base/random.ts';
import { withFirstRelease } from './first-release.ts';
import { BIN, median, printResult } from './measure.ts';

const ROUNDS = 3;

/** Plays random games of the usual board, from the deal to the end. */
function movesPerSecond({ deal, legalMoves, play }, games) {
  const random = createRandom('library');
  let moves = 0;
  const started = performance.now();
  for (let game = 0; game < games; game++) {
    let state = deal(String(game));
    for (let legal = legalMoves(state); legal.length > 0; legal = legalMoves(state)) {
      state = play(state, random.pick(legal));
      moves++;
    }
  }
  return (1000 * moves) / (performance.now() - started);
}

export async function run() {
  const { gridmatch } = await import(pathToFileURL(join(BIN, '..', 'index.mjs')).href);
  await withFirstRelease(async (folder) => {
    const first = await import(pathToFileURL(join(folder, 'dist', 'index.mjs')).href);
    const released = { ...first, deal: (seed) => first.deal('gridmatch', seed) };
    const rounds = Array.from({ length: ROUNDS }, () => [
      movesPerSecond(released, 100),
      movesPerSecond(gridmatch, 10_000),
    ]);
    const [before, now] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
    printResult("moves a second: the first release's play", before.toFixed(0));
    printResult('moves a second: gridmatch.play', now.toFixed(0));
    printResult('  the ratio', `${(now / before).toFixed(0)}x`, 'at least 100x');
  });
}
