import { colourcode, dealt, played } from './playing.ts';
import { bruteForce, peel } from './reference.ts';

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

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function listed(stacks) {
  return stacks.map(String).sort().join(';');
}
