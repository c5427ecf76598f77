// npm run bench -- par [BOARDS] [BASELINE.cpp]
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSync } from '../../../src/base/task.ts';
import { squaresLeft } from '../../../src/board/board.ts';
import { initialPosition, isOver, play } from '../../../src/board/rules.ts';
import { solve } from '../../../src/solver/solve.ts';
import { readBoards } from '../../support/solver/boards.ts';
import { inScratch, median, printResult } from './measure.ts';
import { solveFile } from './solving.ts';

const ROUNDS = 5;

export async function run(args: string[]): Promise<void> {
  const [path = 'fixtures/boards/par-boards.txt', source = '../shared/baseline/par.cpp'] = args;
  const boards = readBoards(path);
  const baseline = existsSync(source) ? await runBaseline(source, path) : undefined;
  const pars = baseline?.pars ?? boards.map(({ par }) => par);

  const runs = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, list] of runs.entries()) {
      list.push(await solveFile(path, 'standard', ['--threads', String(at + 1)]));
    }
  }
  const [one, two] = runs.map((list) => median(list.map(({ seconds }) => seconds)));
  const { answers } = runs[0][0];
  const right = answers.filter(({ left, proven }, at) => proven && left === pars[at]).length;
  const alike = runs
    .flat()
    .every((other) => JSON.stringify(other.answers) === JSON.stringify(answers));

  printResult('boards proven at their par, and replayed', `${right}/${boards.length}`, 'all');
  printResult('the same answers in every run', alike ? 'yes' : 'NO', 'yes');
  printResult(`one thread, median of ${ROUNDS}`, `${one.toFixed(2)} s`);
  if (baseline) {
    printResult('the baseline, built with -O2', `${baseline.seconds.toFixed(2)} s`);
    printResult(
      'one thread / the baseline',
      `${(one / baseline.seconds).toFixed(3)}x`,
      'at most 0.3x',
    );
  } else console.log(`  There is no baseline at ${source}, so no ratio to it.`);
  printResult('speed of two threads / one', `${(one / two).toFixed(2)}x`, 'at least 1.6x');
  for (const [at, list] of runs.entries()) {
    const peak = Math.max(...list.map(({ megabytes }) => megabytes));
    printResult(`peak memory, --threads ${at + 1}`, `${peak.toFixed(0)} MB`, 'under 400 MB');
  }

  const games = boards.map(({ board }) => followHints(board));
  const reached = games.filter(({ left }, at) => left === pars[at]).length;
  const waits = games.flatMap((game) => game.waits);
  const firsts = games.flatMap((game) => game.waits.slice(0, 1));
  printResult('boards where following each hint reaches par', `${reached}/${boards.length}`, 'all');
  printResult('wait for a hint, median', `${median(waits).toFixed(1)} ms`);
  printResult('wait for a first hint, median', `${median(firsts).toFixed(1)} ms`);
  printResult('wait for a hint, worst', `${waits.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms`);
  if (!alike || right < boards.length || reached < boards.length) process.exitCode = 1;
}

function runBaseline(source, path) {
  return inScratch((folder) => {
    const program = join(folder, 'par');
    execFileSync('g++', ['-O2', '-std=c++17', '-o', program, source]);
    const started = performance.now();
    const output = execFileSync(program, { input: readFileSync(path), encoding: 'utf8' });
    const seconds = (performance.now() - started) / 1000;
    return {
      seconds,
      pars: output
        .trimEnd()
        .split('\n')
        .map((line) => Number.parseInt(line, 10)),
    };
  });
}

/** Searches afresh at every move, which is the most that a hint ever has to do. */
function followHints(board) {
  const waits = [];
  let position = initialPosition(board, 'standard');
  while (!isOver(position)) {
    const started = performance.now();
    const { moves } = runSync(solve(position, 'play'));
    waits.push(performance.now() - started);
    position = play(position, moves[0]).value;
  }
  return { left: squaresLeft(position.board), waits };
}
