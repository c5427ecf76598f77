import type { Random } from '../base/random.ts';
import type { Task } from '../base/task.ts';
import { squaresLeft } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import { Beam, widestBeam } from './beam.ts';
import { type Budget, WorkCounter } from './budget.ts';
import type { KernelPool } from './kernel.ts';
import { followMoves, NO_SEQUENCE, type Plan, planOf, sequenceOf } from './plan.ts';
import { type BeamJob, type Line, Portfolio, traceLine } from './portfolio.ts';

export interface LocalResources {
  readonly budget: Budget;
  readonly kernels: KernelPool;
  readonly random: Random;
  /** The most memory that a beam may take. */
  readonly bytes: number;
  /** The best line that any thread has found. */
  readonly shared?: () => Plan | undefined;
}

/** The share of the budget for beams from the start. */
const FRESH_SHARE = 0.28;
/** POOL lines take turns to be improved, narrowing to one when POOL_UNTIL of the budget is spent. */
const POOL = 5;
const POOL_UNTIL = 0.88;
/** A repair can often clear the board, so early on an uncleared line is credited most of the bonus. */
const EXPECTED_BONUS = 800;
const EXPECTED_UNTIL = 0.7;
/** A beam from the start costs about this much for each square and each unit of its width. */
const WORK_PER_SQUARE = 8;
/** Narrow beams come first, to measure the speed of the machine. */
const FIRST_WORK = 300_000;
const MIN_WIDTH = 8;
/** Roughly the cost of playing a line's opening and setting up a beam. */
const SETUP_WORK = 20_000;

/**
 * Improves on a SameGame line for as long as its budget lasts. It runs beams from the start, and
 * then beams that build on the best few lines. The board must be one that `fitsLargeGroups`.
 */
export class LocalSearch {
  /** The best plan so far, the same object until a better is found. */
  plan: Plan;
  private readonly position: BoardState;
  private readonly resources: LocalResources;
  private readonly counter: WorkCounter;
  private readonly portfolio: Portfolio;

  constructor(position: BoardState, known: Plan, resources: LocalResources) {
    this.position = position;
    this.plan = known;
    this.resources = resources;
    this.counter = new WorkCounter(resources.budget);
    this.portfolio = new Portfolio(position, resources.random);
  }

  *run(): Task<Plan> {
    const { counter, portfolio } = this;
    const first = this.keep(this.plan);
    let pool = [first];
    do {
      const found = yield* this.runBeam(
        portfolio.fresh(counter.spent < FIRST_WORK ? 0 : this.totalWork),
      );
      if (found) pool.push(found);
    } while (this.progress < FRESH_SHARE);

    for (let turn = 0; counter.left > 0; turn++) {
      const toGo = (POOL_UNTIL - this.progress) / (POOL_UNTIL - FRESH_SHARE);
      const size = Math.max(1, Math.ceil(1 + (POOL - 1) * toGo));
      const other = size === 1 ? this.resources.shared?.() : undefined;
      if (other && other.score > this.plan.score) pool.push(this.keep(other));
      pool.sort((a, b) => this.expectedScore(b) - this.expectedScore(a));
      pool = pool.slice(0, POOL);
      const place = turn % Math.min(size, pool.length);
      const line = pool[place] ?? first;
      const found = yield* this.runBeam(
        portfolio.improving(line, this.guides(pool), this.totalWork),
      );
      // Accept an equally good line too, since it may lead to a better one.
      if (found && this.expectedScore(found) >= this.expectedScore(line)) pool[place] = found;
    }
    return this.plan;
  }

  private get totalWork(): number {
    return this.counter.spent + Math.max(0, this.counter.left);
  }

  private get progress(): number {
    return this.counter.spent / this.totalWork;
  }

  private expectedScore({ plan }: Line): number {
    return plan.score + (plan.left > 0 && this.progress < EXPECTED_UNTIL ? EXPECTED_BONUS : 0);
  }

  /** The lines that a beam may borrow from: this thread's best two, and the best of any thread. */
  private guides(pool: readonly Line[]): Line[] {
    const other = this.resources.shared?.();
    return [...pool.slice(0, 2), ...(other ? [traceLine(this.position, other)] : [])];
  }

  /** Runs a beam, and gives the whole of its best line. */
  private *runBeam({ kept, work, configFor, guide }: BeamJob): Task<Line | undefined> {
    const { counter } = this;
    const { kernels, bytes } = this.resources;
    const { board } = this.position;
    const opening = sequenceOf(this.position, { ...this.plan, moves: kept });
    const { position } = followMoves(this.position, opening);
    const wanted = Math.min(work, counter.left) / (squaresLeft(board) * WORK_PER_SQUARE);
    const width = Math.max(MIN_WIDTH, Math.min(Math.floor(wanted), widestBeam(board, bytes, true)));
    const beam = new Beam(kernels.beam(), position, configFor(position), width);
    if (guide) beam.favour(guide.boards, guide.points);

    let best = NO_SEQUENCE;
    if (counter.spend(SETUP_WORK)) yield;
    while (beam.size > 0) {
      best = (yield* counter.charge(beam.expand(best.value))) ?? best;
      yield* counter.charge(beam.narrow(counter.left > 0 ? width : MIN_WIDTH));
    }
    if (best === NO_SEQUENCE) return undefined;

    const ending = planOf(position, best, false);
    return this.keep({ ...ending, moves: [...kept, ...ending.moves] });
  }

  private keep(plan: Plan): Line {
    if (plan.score > this.plan.score) this.plan = plan;
    return traceLine(this.position, plan);
  }
}
