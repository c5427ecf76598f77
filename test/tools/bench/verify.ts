import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatSquare } from '../../../src/base/square.ts';
import { initialPosition, legalMoves, play } from '../../../src/board/rules.ts';
import { parseBoards } from '../../../src/workbench/board-file/reader.ts';
import { unwrap } from '../../support/in-memory.ts';
import { BIN, inScratch, median, printResult, timeWithMemory } from './measure.ts';

const DEALT = 1000;
const COUNTS = [5000, 50_000];
/** Left alone, V8 lets garbage pile up in a longer run. A leak would not fit in this. */
const SMALL_HEAP = ['--max-old-space-size=24', '--max-semi-space-size=2'];

/** The first legal move each time, until none is left. */
function solutionTo(board) {
  const moves = [];
  let position = initialPosition(board, 'standard');
  for (let [move] = legalMoves(position); move; [move] = legalMoves(position)) {
    moves.push(formatSquare(move));
    position = unwrap(play(position, move));
  }
  return `${JSON.stringify({ moves })}\n`;
}

export async function run() {
  const args = [BIN, 'deal', '--count', String(DEALT), '--seed', '1'];
  const boards = `${spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout}\n`;
  const solutions = unwrap(parseBoards(boards.split('\n')))
    .map(solutionTo)
    .join('');
  await inScratch((cwd) => {
    for (const count of COUNTS) {
      writeFileSync(join(cwd, `${count}.txt`), boards.repeat(count / DEALT));
      writeFileSync(join(cwd, `${count}.json`), solutions.repeat(count / DEALT));
    }
    compare('deal', (count) => ['--count', String(count)], cwd);
    compare('verify', (count) => [`${count}.txt`, `${count}.json`], cwd);
  });
}

function compare(command, argsFor, cwd) {
  const rounds = [1, 2, 3].map(() =>
    COUNTS.map((count) => timeWithMemory([command, ...argsFor(count)], { cwd }, SMALL_HEAP)),
  );
  const [few, many] = COUNTS.map((_, at) => ({
    time: median(rounds.map((round) => round[at].milliseconds)),
    peak: Math.max(...rounds.map((round) => round[at].megabytes)),
  }));
  const ratio = (key) => `${(many[key] / few[key]).toFixed(1)}x`;
  printResult(`${command}: 50,000 boards, against 5,000`, ratio('time'), 'at most 11x');
  printResult(`  peak memory (${many.peak.toFixed(0)} MB)`, ratio('peak'), 'flat');
}
