import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRandom } from '../../../src/base/random.ts';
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
  const library = await import(pathToFileURL(join(BIN, '..', 'index.mjs')).href);
  const anyGame = { ...library, deal: (seed) => library.deal('gridmatch', seed) };
  const rounds = Array.from({ length: ROUNDS }, () => [
    movesPerSecond(anyGame, 100),
    movesPerSecond(library.gridmatch, 10_000),
  ]);
  const [general, own] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  printResult('moves a second: play, which takes any game', general.toFixed(0));
  printResult('moves a second: gridmatch.play', own.toFixed(0));
  printResult('  the ratio', `${(own / general).toFixed(1)}x`);
}
