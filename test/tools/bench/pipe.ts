// npm run bench -- pipe PLAIN.mjs [RELEASE.js]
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
  if (!plain)
    throw new Error('Give the path of the plain loop: see docs/developers/benchmarks.md.');
  await inScratch((cwd) => {
    const timeOf = processorTimer(cwd);
    function compare(label, game, baseline, stdout, target) {
      writeFileSync(join(cwd, 'moves.txt'), movesOf(game));
      const job = (args) => () => {
        rmSync(join(cwd, 'records.txt'), { force: true });
        return { milliseconds: timeOf(args, { inputFile: 'moves.txt', stdout }) };
      };
      const [theirs, ours] = interleavedMedians([baseline, [BIN, ...argsOf(game)]].map(job), TURNS);
      printResult(label, `${(ours / theirs).toFixed(2)}x`, target);
      printResult(`  ${recordsIn(cwd)} games recorded`, `${ours.toFixed(0)} ms`);
    }

    compare(
      'gridmatch into a pipe, against the plain loop',
      'gridmatch',
      [plain],
      'pipe',
      'at most 7x',
    );
    compare('the same, with the output discarded', 'gridmatch', [plain], 'ignore', 'at most 7x');
    for (const game of release ? ['colourcode', 'memory'] : [])
      compare(
        `${game}, against the earlier release`,
        game,
        [release, ...argsOf(game)],
        'ignore',
        'at most 1x',
      );
  });
}

function argsOf(game) {
  return [game, '--seed', '1'];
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
