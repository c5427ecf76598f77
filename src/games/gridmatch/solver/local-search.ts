import type { Random } from '../../../base/random.ts';
import type { Task } from '../../../base/task.ts';
import { squaresLeft } from '../board.ts';
import type { Position } from '../rules.ts';
import { Beam, widestBeam } from './beam.ts';
import { type Budget, WorkCounter } from './budget.ts';
import type { KernelPool } from './kernel.ts';
import { randomConfig } from './portfolio.ts';
import { NO_SEQUENCE, replayMoves, type Solution, sequenceOf, solutionOf } from './solution.ts';

export interface LocalResources {
  readonly budget: Budget;
  readonly kernels: KernelPool;
  readonly random: Random;
  /** The most memory that a beam may take. */
  readonly bytes: number;
  /** The best line that any thread has found. */
  readonly shared?: () => Solution | undefined;
}

/** The share of the budget for beams from the start, and the share that each one takes. */
const FRESH_SHARE = 0.5;
const FRESH_BEAM_SHARE = 0.06;
/** A repair is as wide as a beam from the start that took one of these shares. */
const REPAIR_SHARES = [0.008, 0.016, 0.032, 0.064];
/** The least and the most of a line that a repair keeps, in hundredths. */
const KEPT = [25, 80] as const;
/** The best lines take turns to be repaired: this many at first, and one from this share on. */
const POOL = 6;
const POOL_UNTIL = 0.92;
/** A beam from the start costs about this much for each square and each unit of its width. */
const WORK_PER_SQUARE = 7;
/** Narrow beams come first, to measure the speed of the machine. */
const FIRST_WORK = 100_000;
const MIN_WIDTH = 8;
/** Roughly the cost of replaying a line and setting up a beam. */
const SETUP_WORK = 20_000;

/**
 * Improves on a SameGame line for as long as its budget lasts. It runs beams with random settings
 * from the start, and then repairs the best few lines: it keeps the opening of one, and searches the rest
 * again. The board must be one that `fitsLargeGroups`.
 */
export class LocalSearch {
  /** The best so far: the same object until a better is found. */
  solution: Solution;
  private readonly position: Position;
  private readonly resources: LocalResources;
  private readonly counter: WorkCounter;

  constructor(position: Position, known: Solution, resources: LocalResources) {
    this.position = position;
    this.solution = known;
    this.resources = resources;
    this.counter = new WorkCounter(resources.budget);
  }

  *run(): Task<Solution> {
    const { counter } = this;
    let pool = [this.solution];
    do {
      const work = counter.spent < FIRST_WORK ? 0 : FRESH_BEAM_SHARE * this.totalWork;
      const found = yield* this.finish([], work);
      if (found) pool.push(found);
    } while (this.progress < FRESH_SHARE);

    for (let turn = 0; counter.left > 0; turn++) {
      const toGo = (POOL_UNTIL - this.progress) / (POOL_UNTIL - FRESH_SHARE);
      const size = Math.max(1, Math.ceil(1 + (POOL - 1) * toGo));
      const other = size === 1 ? this.resources.shared?.() : undefined;
      if (other && other.score > this.solution.score) pool.push(this.keep(other));
      pool = pool.sort((a, b) => b.score - a.score).slice(0, size);
      const place = turn % pool.length;
      pool[place] = yield* this.repair(pool[place] ?? this.solution);
    }
    return this.solution;
  }

  private get totalWork(): number {
    return this.counter.spent + Math.max(0, this.counter.left);
  }

  private get progress(): number {
    return this.counter.spent / this.totalWork;
  }

  /** Gives a line at least as good. An equal one is taken, since it may lead on to a better. */
  private *repair(line: Solution): Task<Solution> {
    const { random } = this.resources;
    const { moves } = sequenceOf(this.position, line);
    const share = (KEPT[0] + random.below(KEPT[1] - KEPT[0])) / 100;
    const opening = moves.slice(0, Math.floor(share * moves.length));
    const work = random.pick(REPAIR_SHARES) * this.totalWork;
    return (yield* this.finish(opening, work, line.score)) ?? line;
  }

  /** Runs a beam on from an opening. Gives the whole line, if it scores at least `atLeast`. */
  private *finish(
    opening: readonly number[],
    work: number,
    atLeast = -Infinity,
  ): Task<Solution | undefined> {
    const { counter } = this;
    const { kernels, random, bytes } = this.resources;
    const { board } = this.position;
    const { position, squares } = replayMoves(this.position, { moves: opening, mirrored: false });
    const usual = randomConfig(position, random);
    // After an opening, the moves that are left may be on either side.
    const config = opening.length === 0 ? usual : { ...usual, reach: board.columns.length };
    const wanted = Math.floor(
      Math.min(work, counter.left) / (squaresLeft(board) * WORK_PER_SQUARE),
    );
    const width = Math.max(MIN_WIDTH, Math.min(wanted, widestBeam(board, bytes, true)));
    const beam = new Beam(kernels.beam(), position, config, width);

    const toBeat = Math.max(NO_SEQUENCE.value, atLeast - position.score - 1);
    let best = { ...NO_SEQUENCE, value: toBeat };
    if (counter.spend(SETUP_WORK)) yield;
    while (beam.size > 0) {
      best = (yield* counter.charge(beam.expand(best.value))) ?? best;
      yield* counter.charge(beam.narrow(counter.left > 0 ? width : MIN_WIDTH));
    }
    if (best.value === toBeat) return undefined;

    const ending = solutionOf(position, best, false);
    return this.keep({ ...ending, moves: [...squares, ...ending.moves] });
  }

  private keep(line: Solution): Solution {
    if (line.score > this.solution.score) this.solution = line;
    return line;
  }
}
