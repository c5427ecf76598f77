// npm run bench -- coach [BOARDS]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { groupAt } from '../../../src/board/groups.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { percentile } from '../../support/colourcode/survey.ts';
import { dealStep, stepAfter } from '../../support/game.ts';
import { inScratch, median, printResult, timeNode } from './measure.ts';

const { reviewer, rules } = gridmatch;
const KINDS = ['tooFew', 'needed', 'taken', 'parted', 'stranded', 'bestLeaves'];
const REPORT_TIME = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('fs').writeSync(3, String(user + system));
});`;

/** The processor time and the reason of each verdict in a coached game of random moves, from the deal to its end. */
function timeVerdicts(seed, settings) {
  const random = createRandom(seed, 'coach');
  const dealt = dealStep(gridmatch, seed, settings);
  let step = { ...dealt, state: runSync(reviewer.prepare(dealt.state)) };
  const verdicts = [];
  while (!rules.isOver(step.state)) {
    for (const move of random.shuffle(rules.legalMoves(step.state))) {
      const next = stepAfter(gridmatch, step, move);
      const started = process.cpuUsage();
      const { why, state } = runSync(reviewer.judge(next));
      const { user, system } = process.cpuUsage(started);
      const kind = why && kindOf(why, groupAt(step.state.board, move));
      verdicts.push({ ms: (user + system) / 1000, kind });
      if (why) continue;
      step = { ...next, state };
      break;
    }
  }
  return verdicts;
}

/** A stranded square's reason is told apart as the coach words it. */
function kindOf({ kind, stray }, group) {
  if (!stray) return kind;
  if (stray.needed) return 'needed';
  const isTaken = (partner) => group.some((square) => isDeepStrictEqual(square, partner));
  return stray.partners.some(isTaken) ? 'taken' : 'parted';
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
    const verdicts = Array.from({ length: Number(boards) }, (_, seed) =>
      timeVerdicts(seed, settings),
    ).flat();
    const times = verdicts.map(({ ms }) => ms);
    const ratios = [median(times), percentile(times, 0.99)].map(
      (ms) => `${(ms / bare).toFixed(2)}x`,
    );
    printResult(
      `${name}: ${times.length} verdicts, median and p99`,
      ratios.join(' '),
      `p99 under ${target}x`,
    );
    const kinds = verdicts.flatMap(({ kind }) => kind ?? []);
    const shares = KINDS.map((kind) => {
      const count = kinds.filter((other) => other === kind).length;
      return `${kind} ${Math.round((100 * count) / kinds.length)}%`;
    });
    printResult(`${name}: ${kinds.length} mistakes`, shares.join(', '));
  }
}
