import { windowView } from '../../../src/games/colourcode/window-view.ts';
import { colourcode, dealt, played, text } from './playing.ts';
import { bruteForce, greedyWins, peel } from './reference.ts';

/** Deals seeds from 0 at a level, and checks each against what the rules promise. */
export function survey(level, seeds) {
  const faults = [];
  const pictures = new Set();
  const trials = [];
  let rightStacks = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const state = dealt(level, seed);
    const visible = colourcode.observe(state);
    const { right, trials: tried } = peel(visible);
    const promises = {
      solvable: right.length > 0,
      'no shorter stack': right.every((stack) => stack.length === visible.needed),
      'a turn is needed': level === 1 || right.every((stack) => stack.join().includes('/')),
      'every right stack wins': right.every(
        (stack) => played(state, ...stack).state.status === 'won',
      ),
      'the greedy player fails': level !== 6 || !greedyWins(visible),
      'the hand fits one page': level !== 6 || fitsOnePage(state),
      'brute force agrees': level > 3 || listed(bruteForce(visible)) === listed(right),
    };
    for (const [promise, kept] of Object.entries(promises)) {
      if (!kept) faults.push(`level ${level}, seed ${seed}: not true that ${promise}`);
    }
    pictures.add(visible.target.join(''));
    trials.push(tried);
    rightStacks += right.length;
  }
  return { faults, pictures: pictures.size, rightStacks, trials };
}

/** Whether the line mode shows the whole hand in the 18 rows that 80x24 leaves for the position. */
export function fitsOnePage(state) {
  const { lines } = windowView(state, { columns: 80, rows: 18, pixels: true, page: 0, events: [] });
  return lines.length <= 18 && state.puzzle.hand.every(({ name }) => text(lines).includes(name));
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function listed(stacks) {
  return stacks.map(String).sort().join(';');
}
