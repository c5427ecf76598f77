import type { RuleSet } from '../../board/rules.ts';
import { type Plan, regret } from '../../solver/plan.ts';
import type { BoardResult } from './worker-job.ts';

interface Entry {
  readonly best: Plan;
  /** The threads that have finished with the board. */
  readonly finished: number;
}

/** Gathers reports as they come from any thread, and gives out answers in the boards' order. */
export class OrderedResults {
  /** How many answers have been given out. */
  given = 0;
  private readonly waiting = new Map<number, Entry>();
  private readonly rules: RuleSet;
  private readonly threadsPerBoard: number;

  constructor(rules: RuleSet, threadsPerBoard: number) {
    this.rules = rules;
    this.threadsPerBoard = threadsPerBoard;
  }

  add({ index, plan, last }: BoardResult): void {
    if (index < this.given) return;
    const { best = plan, finished = 0 } = this.waiting.get(index) ?? {};
    const better = !best.proven && regret(plan, best, this.rules) <= 0;
    this.waiting.set(index, { best: better ? plan : best, finished: finished + Number(last) });
  }

  /** The best line so far for a board whose answer has not been given out. */
  bestOf(index: number): Plan | undefined {
    return this.waiting.get(index)?.best;
  }

  /**
   * Yields the next answers in order: only final ones, or the best so far up to the first board
   * with none.
   */
  *take(which: 'final' | 'so far'): Generator<Plan> {
    for (let next = this.waiting.get(this.given); next; next = this.waiting.get(this.given)) {
      const final = next.best.proven || next.finished === this.threadsPerBoard;
      if (!final && which === 'final') return;
      this.waiting.delete(this.given++);
      yield next.best;
    }
  }
}
