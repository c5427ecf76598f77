// npm run bench -- methods [POSITIONS]
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { isOver, play } from '../../../src/board/rules.ts';
import { AnytimeSearch } from '../../../src/solver/anytime-search.ts';
import { nodeBudget } from '../../../src/solver/budget.ts';
import { createKernelPool } from '../../../src/solver/kernel.ts';
import { randomStart } from '../../support/solver/boards.ts';
import { printResult } from './measure.ts';
import { nrpa } from './nrpa.ts';

const BOARDS = 10;

/** The budget is in positions, so that neither method gains from being the better tuned code. */
export function run([budget = '2500000']) {
  const positions = Number(budget);
  const starts = Array.from({ length: BOARDS }, (_, at) =>
    randomStart(`methods ${at}`, 'samegame', 15, 15, 5),
  );
  const started = performance.now();
  const ours = starts.map((start) => {
    const resources = { budget: nodeBudget(positions), kernels: createKernelPool() };
    return replayed(start, runSync(new AnytimeSearch(start, resources).run()));
  });
  const halfway = performance.now();
  const rival = starts.map((start, at) =>
    replayed(start, nrpa(start.board, positions, createRandom('nrpa', at))),
  );
  const [beamTotal, rivalTotal] = [ours, rival].map((scores) => scores.reduce((a, b) => a + b));

  console.log(
    `  ${BOARDS} random SameGame boards, ${positions.toLocaleString('en')} positions each`,
  );
  printResult('total by beams', beamTotal.toLocaleString('en'));
  printResult('total by NRPA', rivalTotal.toLocaleString('en'));
  printResult('beams / NRPA', `${(beamTotal / rivalTotal).toFixed(2)}x`);
  printResult(
    'time, NRPA / beams',
    `${((performance.now() - halfway) / (halfway - started)).toFixed(0)}x`,
  );
  printResult(
    'boards where NRPA is better',
    `${rival.filter((score, at) => score > ours[at]).length}`,
  );
}

function replayed(start, { moves, score }) {
  const end = moves.reduce((position, move) => play(position, move).value, start);
  if (!isOver(end) || end.score !== score) throw new Error('A line does not give its score.');
  return score;
}
