// npm run bench -- coach [BOARDS]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { percentile } from '../../support/colourcode/survey.ts';
import { dealStep, stepAfter } from '../../support/game.ts';
import { inScratch, median, printResult, timeNode } from './measure.ts';

const { reviewer, rules } = gridmatch;
const REPORT_TIME = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('fs').writeSync(3, String(user + system));
});`;

/** The processor time of each verdict in a coached game of random moves, from the deal to its end. */
function timeVerdicts(seed, settings) {
  const random = createRandom(seed, 'coach');
  const dealt = dealStep(gridmatch, seed, settings);
  let step = { ...dealt, state: runSync(reviewer.prepare(dealt.state)) };
  const times = [];
  while (!rules.isOver(step.state)) {
    for (const move of random.shuffle(rules.legalMoves(step.state))) {
      const next = stepAfter(gridmatch, step, move);
      const started = process.cpuUsage();
      const { why, state } = runSync(reviewer.judge(next));
      const { user, system } = process.cpuUsage(started);
      times.push((user + system) / 1000);
      if (why) continue;
      step = { ...next, state };
      break;
    }
  }
  return times;
}

export async function run([boards = '40']) {
  const bare = await inScratch((cwd) => {
    writeFileSync(join(cwd, 'time.cjs'), REPORT_TIME);
    const time = () => Number(timeNode(['--require', './time.cjs', '-e', '0'], { cwd }).extra);
    return median(Array.from({ length: 21 }, time)) / 1000;
  });
  printResult('node -e 0', `${bare.toFixed(0)} ms`);
  const levels = ['1', '2', '3', '4', '5'].map((level) => [`level ${level}`, { level }, 1]);
  for (const [name, settings, target] of [...levels, ['8x10', {}, 15]]) {
    const times = Array.from({ length: Number(boards) }, (_, seed) =>
      timeVerdicts(seed, settings),
    ).flat();
    const ratios = [median(times), percentile(times, 0.99)].map(
      (ms) => `${(ms / bare).toFixed(2)}x`,
    );
    printResult(
      `${name}: ${times.length} verdicts, median and p99`,
      ratios.join(' '),
      `p99 under ${target}x`,
    );
  }
}
