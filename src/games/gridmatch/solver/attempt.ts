import type { Search } from '../../../base/search.ts';
import { isOver, type Position } from '../rules.ts';
import { Beam, widestBeam } from './beam.ts';
import type { Budget } from './budget.ts';
import type { Workshop } from './kernel.ts';
import { type Line, NO_LINE, type Solution, solutionOf } from './line.ts';
import { canProve, isProofLikely, Proof } from './proof.ts';
import { tacticsFor } from './tactics.ts';

/** Which of several threads on one board this is. Each takes its own share of the tactics. */
export interface Seat {
  readonly number: number;
  readonly of: number;
}

export interface Means {
  readonly budget: Budget;
  readonly workshop: Workshop;
  readonly seat?: Seat;
  /** The most memory that a beam may take. */
  readonly bytes?: number;
}

const BEAM_BYTES = 64 * 2 ** 20;
const WORK_PER_SLICE = 50_000;
const FIRST_WIDTH = 8;
const GROWTH = 4;
/** Positions for the proof, for each unit of the width of the beam that follows. */
const PROOF_PER_WIDTH = { likely: 8_000, unlikely: 400 } as const;
const PROOF_STEP = 2_000;

/**
 * The work on one position: ever wider beams, taking turns with a proof where one can be tried.
 * The beams find good lines early, and a good line lets the proof skip all that cannot beat it.
 */
export class Attempt {
  private best = NO_LINE;
  private shown?: { line: Line; solution: Solution };
  private proven = false;
  private spent = 0;
  private pausedAt = 0;
  /** The work at each depth of the last beam, for each unit of its width. */
  private costs: number[] = [];
  private readonly position: Position;
  private readonly means: Means;

  constructor(position: Position, means: Means) {
    this.position = position;
    this.means = means;
  }

  /** The best so far: the same object until a better is found. Undefined in the first moments. */
  get solution(): Solution | undefined {
    if (this.best === NO_LINE) return undefined;
    if (this.shown?.line !== this.best) {
      this.shown = { line: this.best, solution: solutionOf(this.position, this.best, false) };
    }
    return this.shown.solution;
  }

  *run(): Search<Solution> {
    if (isOver(this.position)) return solutionOf(this.position, NO_LINE, true);
    const { workshop, seat = { number: 0, of: 1 }, bytes = BEAM_BYTES } = this.means;
    const proving = seat.number === 0 && canProve(this.position);
    const proof = proving ? new Proof(workshop.proof(), this.position) : undefined;
    const perWidth = PROOF_PER_WIDTH[isProofLikely(this.position) ? 'likely' : 'unlikely'];
    const widest = Math.max(1, widestBeam(this.position.board, bytes));

    let variant = seat.number;
    let width = Math.min(FIRST_WIDTH, widest);
    while (width > 0 && !this.isDone()) {
      if (proof) yield* this.prove(proof, width * perWidth);
      if (this.isDone()) break;
      yield* this.sweep(variant, width);
      const next = Math.min(widest, proof ? width * GROWTH : this.widthAfter(width));
      if (next <= width) variant += seat.of;
      width = next;
    }
    return solutionOf(this.position, this.best, this.proven);
  }

  private *prove(proof: Proof, positions: number): Search<void> {
    for (let done = 0; done < positions && !this.isDone(); done += PROOF_STEP) {
      this.best = proof.advance(PROOF_STEP, this.best);
      this.proven = proof.complete;
      if (this.spend(PROOF_STEP)) yield;
    }
  }

  /** Runs one beam to its end, narrowing it wherever the budget would not last. */
  private *sweep(variant: number, width: number): Search<void> {
    const tactics = tacticsFor(this.position, variant);
    const beam = new Beam(this.means.workshop.beam(), this.position, tactics, width);
    const costs: number[] = [];
    for (let allowed = width; beam.size > 0; ) {
      const before = this.spent;
      this.best = yield* this.charge(beam.expand(this.best));
      const next = Math.max(1, Math.min(width, this.affordable(costs.length + 1)));
      yield* this.charge(beam.narrow(next));
      costs.push((this.spent - before) / allowed);
      allowed = next;
    }
    this.costs = costs;
    this.proven = beam.exhaustive || this.best.worth === beam.ceiling;
  }

  /** Grows while there is room for a much wider beam after the next; then takes all there is. */
  private widthAfter(width: number): number {
    const affordable = this.affordable(0);
    if (affordable > width * GROWTH * GROWTH * 2) return width * GROWTH;
    return affordable > width / 2 ? Math.ceil(affordable * 1.25) : 0;
  }

  /** The width that the budget would pay for from this depth on, going by the last beam. */
  private affordable(depth: number): number {
    if (this.costs.length === 0) return Infinity;
    const ahead = this.costs.slice(depth).reduce((sum, cost) => sum + cost, 1);
    return Math.floor(this.means.budget(this.spent) / ahead);
  }

  private isDone(): boolean {
    return this.proven || (this.best !== NO_LINE && this.means.budget(this.spent) <= 0);
  }

  private *charge<T>(work: Generator<number, T, void>): Search<T> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (this.spend(step.value)) yield;
    }
  }

  /** Counts work done. True when it is time to pause. */
  private spend(work: number): boolean {
    this.spent += work;
    if (this.spent - this.pausedAt < WORK_PER_SLICE) return false;
    this.pausedAt = this.spent;
    return true;
  }
}
