// npm run bench -- pipe [PLAIN.mjs] [RELEASE.js]
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createRandom } from '../../../src/base/random.ts';
import { formatSquare } from '../../../src/base/square.ts';
import { BIN, inScratch, interleavedMedians, printResult, processorTimer } from './measure.ts';

const GAMES = { gridmatch: 2500, colourcode: 500, memory: 500 };
const MOVES = 19;
const TURNS = 5;

const randomSquare = (rows, columns) => (random) =>
  formatSquare({ row: random.below(rows), column: random.below(columns) });

const RANDOM_MOVE = {
  gridmatch: randomSquare(8, 10),
  colourcode: (random) => random.pick(['1', '2', '3', '4', 'lift']),
  memory: randomSquare(2, 3),
};

/** `plain` is a bare loop that plays GridMatch, and `release` is an earlier build's command. */
export async function run(paths) {
  const [plain, release] = paths.map((path) => resolve(process.env.INIT_CWD ?? '', path));
  await inScratch((cwd) => {
    const timeOf = processorTimer(cwd);
    const job = (args) => () => {
      rmSync(join(cwd, 'records.txt'), { force: true });
      return { milliseconds: timeOf(args, { inputFile: 'moves.txt' }) };
    };
    for (const game of Object.keys(GAMES)) {
      writeFileSync(join(cwd, 'moves.txt'), movesOf(game));
      const args = [game, '--seed', '1'];
      const [baseline, name, target] =
        game === 'gridmatch'
          ? [plain && [plain], 'the plain loop', 'at most 7x']
          : [release && [release, ...args], 'the earlier release', 'at most 1x'];
      const jobs = [...(baseline ? [job(baseline)] : []), job([BIN, ...args])];
      const [ours, theirs] = interleavedMedians(jobs, TURNS).reverse();
      const lines = (GAMES[game] * (MOVES + 1)).toLocaleString('en');
      printResult(`${lines} lines of ${game}, ${recordsIn(cwd)} records`, `${ours.toFixed(0)} ms`);
      if (theirs) printResult(`  against ${name}`, `${(ours / theirs).toFixed(2)}x`, target);
    }
  });
}

/** Each game is some random moves, legal or not, and then `r` for the next deal. */
function movesOf(game) {
  const random = createRandom('pipe', game);
  const moves = () => Array.from({ length: MOVES }, () => RANDOM_MOVE[game](random));
  return Array.from({ length: GAMES[game] }, () => `${moves().join('\n')}\nr\n`).join('');
}

function recordsIn(cwd) {
  return readFileSync(join(cwd, 'records.txt'), 'utf8').match(/^\d/gm)?.length ?? 0;
}
