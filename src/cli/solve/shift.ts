import type { Search } from '../../base/search.ts';
import { type Position, type Rules, startAt } from '../../games/gridmatch/rules.ts';
import { Attempt, type Means, type Seat } from '../../games/gridmatch/solver/attempt.ts';
import { budgetFor, counted, timed, WORK_PER_SECOND } from '../../games/gridmatch/solver/budget.ts';
import { openWorkshop } from '../../games/gridmatch/solver/kernel.ts';
import type { Solution } from '../../games/gridmatch/solver/line.ts';
import { boardAt, draw, isProven, markProven, type Pile } from './pile.ts';

/** One thread's part in a run. */
export interface Shift {
  readonly pile: Pile;
  readonly rules: Rules;
  /** With this, every thread works on every board. Without it, each board goes to one thread. */
  readonly seconds: number | undefined;
  readonly seat: Seat;
}

/** What a thread has found for a board. `last` says that it has moved on. */
export interface Report {
  readonly index: number;
  readonly solution: Solution;
  readonly last: boolean;
}

/** What the beams of all threads may take together, when they share a board. */
const SHARED_BYTES = 640 * 2 ** 20;
/** Most boards are done sooner than this, and are reported only once. */
const SLICES_PER_REPORT = 8;

/** Works through the pile. Without a clock, a second is a fixed amount of work. */
export function* work(
  shift: Shift,
  report: (report: Report) => void,
  now?: () => number,
): Search<void> {
  const { pile, rules, seconds } = shift;
  const workshop = openWorkshop();
  for (const index of seconds === undefined ? draw(pile) : pile.ends.keys()) {
    const position = startAt(boardAt(pile, index), rules);
    const attempt = new Attempt(position, { workshop, ...allowance(shift, position, now) });
    const search = attempt.run();
    let told: Solution | undefined;
    for (let slices = 1; !isProven(pile, index); slices++) {
      const slice = search.next();
      if (slice.done) {
        if (slice.value.proven) markProven(pile, index);
        report({ index, solution: slice.value, last: true });
      } else if (slices % SLICES_PER_REPORT === 0 && attempt.solution !== told) {
        told = attempt.solution;
        if (told) report({ index, solution: told, last: false });
      }
      yield;
      if (slice.done) break;
    }
  }
}

function allowance(
  { seconds, seat }: Shift,
  position: Position,
  now: (() => number) | undefined,
): Omit<Means, 'workshop'> {
  if (seconds === undefined) return { budget: budgetFor(position, 'full') };
  const budget = now ? timed(seconds, now) : counted(seconds * WORK_PER_SECOND);
  return { budget, seat, bytes: SHARED_BYTES / Math.max(2, seat.of) };
}
