import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initialPosition } from '../../../src/board/rules.ts';
import { playOut, readBoards, squareNamed } from '../../support/solver/boards.ts';
import { BIN, inScratch, printResult } from './measure.ts';

const REPORT_MEMORY = `if (require('worker_threads').isMainThread)
  process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the built `matchbox solve` on a file, and checks each answer by the plain rules. */
export function solveFile(path, rules, flags) {
  return inScratch((folder) => {
    const preload = join(folder, 'memory.cjs');
    writeFileSync(preload, REPORT_MEMORY);
    const args = ['--require', preload, BIN, 'solve', path, '--json', '--rules', rules, ...flags];
    const started = performance.now();
    const { status, output } = spawnSync(process.execPath, args, {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`matchbox solve gave ${status}.`);

    const answers = output[1]
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    readBoards(path).forEach(({ board }, at) => {
      const { left, score } = playOut(
        initialPosition(board, rules),
        answers[at].moves.map(squareNamed),
      );
      if (left !== answers[at].left || score !== answers[at].score) {
        throw new Error(`The moves for board ${at + 1} do not give the result that was claimed.`);
      }
    });
    return { answers, seconds, megabytes: Number(output[3]) / 1024 };
  });
}

/** Solves a file of boards under SameGame rules on two threads, and prints the figures. */
export async function solveSameGame(path, time) {
  const flags = ['--time', time, '--threads', '2'];
  const { answers, seconds, megabytes } = await solveFile(path, 'samegame', flags);
  const total = answers.reduce((sum, { score }) => sum + score, 0);
  const cleared = answers.filter(({ left }) => left === 0).length;

  console.log(`  ${answers.map(({ score }) => score).join(' ')}`);
  printResult(`total at --time ${time} on two threads, replayed`, total.toLocaleString('en'));
  printResult('boards cleared', `${cleared}/${answers.length}`);
  printResult('time a board', `${(seconds / answers.length).toFixed(2)} s`);
  printResult('peak memory', `${megabytes.toFixed(0)} MB`, 'under 1 GB');
  return { total, boards: answers.length };
}
