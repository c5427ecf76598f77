import { spawnSync } from 'node:child_process';
import { createRandom } from '../../../src/base/random.ts';
import { table } from '../../../src/screen/layout.ts';
import { attemptBy, RULES } from '../../support/colourcode/method.ts';
import { colourcode, dealt, played, text } from '../../support/colourcode/playing.ts';
import { percentile, survey } from '../../support/colourcode/survey.ts';
import { unwrap } from '../../support/in-memory.ts';

const LEVELS = [1, 2, 3, 4, 5, 6];
const NODE_STARTS = 21;

/** Colour Code's figures. The one argument is the number of seeds for each level. */
export async function run(args: string[]): Promise<void> {
  const seeds = Number(args[0] ?? 1000);
  // Timed first, so that the survey does not warm the code up.
  reportSpeed(seeds);
  reportDeals(seeds);
  reportMethod(seeds);
}

function reportMethod(seeds) {
  const states = LEVELS.map((level) =>
    Array.from({ length: seeds }, (_, seed) => dealt(level, seed)),
  );
  const rows = Object.entries(RULES).map(([name, rule]) => {
    const random = createRandom(name);
    const wins = (state) =>
      played(state, ...attemptBy(rule, colourcode.observe(state), random)).state.status === 'won';
    return [name, ...states.map((deals) => ((100 * deals.filter(wins).length) / seeds).toFixed(1))];
  });
  console.log('Won at the first attempt, in %, by one rule and with no going back');
  console.log(text(table([['level', ...LEVELS.map(String)], ...rows], 'lrrrrrr')));
}

function reportSpeed(seeds) {
  const deals = [];
  const topDeals = [];
  const hints = [];
  const hintAt = (state) => timed(hints, () => colourcode.hint(state).move);
  const after = (state, move) => unwrap(colourcode.play(state, move)).state;
  for (let seed = 0; seed < seeds; seed++) {
    timed(topDeals, () => dealt(6, seed));
    const fresh = timed(deals, () => dealt(5, seed));
    // Hints at the start, and on a stack that is right at the bottom and random above.
    let state = after(fresh, hintAt(fresh));
    while (state.stack.length < state.puzzle.needed - 1) {
      const lays = colourcode.legalMoves(state).filter(({ kind }) => kind === 'lay');
      state = after(state, lays[(seed * state.stack.length) % lays.length]);
    }
    hintAt(state);
  }
  const starts = [];
  while (starts.length < NODE_STARTS) timed(starts, () => spawnSync(process.execPath, ['-e', '0']));
  const node = percentile(starts, 0.5);

  const row = (name, times) => [
    name,
    ...[times[0], percentile(times, 0.5), percentile(times, 0.99)].map((ms) => ms.toFixed(1)),
    (percentile(times, 0.99) / node).toFixed(2),
  ];
  const head = ['', 'first ms', 'median ms', 'p99 ms', 'p99 / node -e 0'];
  console.log(`Colour Code over ${seeds} seeds; node -e 0 takes ${node.toFixed(1)} ms`);
  const rows = [
    row('level 5: deal', deals),
    row('level 5: hint', hints),
    row('level 6: deal', topDeals),
  ];
  console.log(text(table([head, ...rows], 'lrrrr')));
}

function reportDeals(seeds) {
  const surveys = LEVELS.map((level) => survey(level, seeds));
  const head = ['level', 'faults', 'pictures', 'right stacks', 'trials: p10', 'median', 'p90'];
  const rows = surveys.map(({ faults, pictures, rightStacks, trials }, at) => {
    const spread = [0.1, 0.5, 0.9].map((share) => percentile(trials, share));
    return [LEVELS[at], faults.length, pictures, rightStacks, ...spread].map(String);
  });
  console.log(`Colour Code deals, ${seeds} seeds a level`);
  console.log(text(table([head, ...rows], 'rrrrrrr')));
  console.log('A fault is a deal with no solution, a shorter one, an unturned one (from level 2),');
  console.log(
    'a right stack that does not win, or stacks other than brute force finds (to level 3).',
  );
  console.log('At level 6 it is also a deal that the greedy player wins, or a hand on two pages.');
  const faults = surveys.flatMap((level) => level.faults);
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

function timed(times, work) {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}
