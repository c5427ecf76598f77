import type { Task } from '../base/task.ts';
import type { BoardState } from '../board/rules.ts';
import { isProofLikely } from './exact-search.ts';

/**
 * How much more work may be done, given how much has been. Work is counted in positions; one that
 * takes several vectors to hold counts once for each, and twice that with the network.
 */
export type Budget = (spent: number) => number;

export type Effort = 'play' | 'full';

const WORK = { play: 2_500_000, full: 20_000_000 } as const;
/** A larger budget for boards that are nearly always proven soon, to cover the rare slow proof. */
const PROOF_WORK = { play: 500_000_000, full: 2_000_000_000 } as const;
/** Roughly what one thread does in a second. */
export const WORK_PER_SECOND = 8_000_000;
const WORK_PER_SLICE = 50_000;

export function workFor(position: BoardState, effort: Effort): number {
  return (isProofLikely(position) ? PROOF_WORK : WORK)[effort];
}

export function nodeBudget(work: number): Budget {
  return (spent) => work - spent;
}

/** What can be done in the time that is left, at the rate so far. `now` is in milliseconds. */
export function timeBudget(seconds: number, now: () => number): Budget {
  const start = now();
  return (spent) => {
    const elapsed = Math.max(1, now() - start);
    return (spent / elapsed) * (seconds * 1000 - elapsed);
  };
}

/** Counts work against a budget, and says when a search should pause. */
export class WorkCounter {
  spent = 0;
  private pausedAt = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  get left(): number {
    return this.budget(this.spent);
  }

  /** True when it is time to pause. */
  spend(work: number): boolean {
    this.spent += work;
    if (this.spent - this.pausedAt < WORK_PER_SLICE) return false;
    this.pausedAt = this.spent;
    return true;
  }

  /** Runs a job that yields its work as it goes. */
  *charge<T>(job: Generator<number, T, void>): Task<T> {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      if (this.spend(step.value)) yield;
    }
  }
}
