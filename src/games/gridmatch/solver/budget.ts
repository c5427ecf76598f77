import type { Position } from '../rules.ts';
import { isProofLikely } from './proof.ts';

/**
 * How much more work may be done, given how much has been. Work is counted in positions; one that
 * takes several vectors to hold counts once for each.
 */
export type Budget = (spent: number) => number;

export type Effort = 'play' | 'full';

const WORK = { play: 2_500_000, full: 20_000_000 } as const;
/** Where a proof nearly always comes soon, a rare long one is waited for. */
const PROOF_WORK = { play: 500_000_000, full: 2_000_000_000 } as const;
/** Roughly what one thread does in a second. */
export const WORK_PER_SECOND = 8_000_000;

export function budgetFor(position: Position, effort: Effort): Budget {
  return counted((isProofLikely(position) ? PROOF_WORK : WORK)[effort]);
}

export function counted(work: number): Budget {
  return (spent) => work - spent;
}

/** What can be done in the time that is left, at the rate so far. `now` is in milliseconds. */
export function timed(seconds: number, now: () => number): Budget {
  const start = now();
  return (spent) => {
    const elapsed = Math.max(1, now() - start);
    return (spent / elapsed) * (seconds * 1000 - elapsed);
  };
}
