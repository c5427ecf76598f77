import type { Task } from '../base/task.ts';
import { type BoardState, isOver } from '../board/rules.ts';
import { Beam, widestBeam } from './beam.ts';
import { beamConfig, resumeConfig } from './beam-config.ts';
import { type Budget, WorkCounter } from './budget.ts';
import { canProve, ExactSearch, isProofLikely } from './exact-search.ts';
import type { KernelPool } from './kernel.ts';
import { followMoves, type MoveSequence, NO_SEQUENCE, type Plan, planOf } from './plan.ts';

/** A thread's place among those that search one board. Each thread tries different variants. */
export interface ThreadSlot {
  readonly number: number;
  readonly of: number;
}

export interface SearchResources {
  readonly budget: Budget;
  readonly kernels: KernelPool;
  readonly slot?: ThreadSlot;
  /** The most memory that a beam may take. */
  readonly bytes?: number;
  /** A line to start from. */
  readonly known?: MoveSequence;
  /** The first variant of the beam's settings to use. */
  readonly firstVariant?: number;
}

export const BEAM_BYTES = 64 * 2 ** 20;
const FIRST_WIDTH = 8;
const GROWTH = 4;
/** Positions for the proof, for each unit of the width of the beam that follows. */
const PROOF_PER_WIDTH = { likely: 8_000, unlikely: 400 } as const;
const PROOF_STEP = 2_000;
/** A game of this many moves is long. */
export const LONG_GAME = 30;
/** The budget of a long game is shared among this many beams. */
const RUNS = 8;
/** The share of the budget for beams that start afresh. */
const FRESH_SHARE = 0.3;
/** The share of the best line's moves that the last beam keeps. */
const MAX_KEPT = 0.6;

/**
 * The work on one position: ever wider beams, taking turns with a proof where one can be tried.
 * The beams find good lines early, and a good line lets the proof skip all that cannot beat it.
 */
export class AnytimeSearch {
  private best: MoveSequence;
  private shown?: { line: MoveSequence; plan: Plan };
  private proven = false;
  /** No line has a higher value than this. */
  private upperBound = Infinity;
  /** The work at each depth of the last beam, for each unit of its width. */
  private costs: number[] = [];
  private readonly position: BoardState;
  private readonly resources: SearchResources;
  private readonly slot: ThreadSlot;
  private readonly counter: WorkCounter;

  constructor(position: BoardState, resources: SearchResources) {
    this.position = position;
    this.best = resources.known ?? NO_SEQUENCE;
    this.resources = resources;
    this.counter = new WorkCounter(resources.budget);
    this.slot = resources.slot ?? { number: 0, of: 1 };
  }

  /** The best plan so far, the same object until a better is found. Undefined before the first. */
  get plan(): Plan | undefined {
    if (this.best === NO_SEQUENCE) return undefined;
    if (this.shown?.line !== this.best) {
      this.shown = { line: this.best, plan: planOf(this.position, this.best, false) };
    }
    return this.shown.plan;
  }

  *run(): Task<Plan> {
    if (isOver(this.position)) return planOf(this.position, NO_SEQUENCE, true);
    yield* this.rework(yield* this.widen());
    return planOf(this.position, this.best, this.proven);
  }

  /** Runs ever wider beams, alternating with the proof. Returns the width for later beams. */
  private *widen(): Task<number> {
    const { position } = this;
    const { kernels, bytes = BEAM_BYTES } = this.resources;
    const proving = this.slot.number === 0 && canProve(position);
    const proof = proving ? new ExactSearch(kernels.proof(), position) : undefined;
    const perWidth = PROOF_PER_WIDTH[isProofLikely(position) ? 'likely' : 'unlikely'];
    const widest = Math.max(1, widestBeam(position.board, bytes));

    let width = Math.min(FIRST_WIDTH, widest);
    for (let variant = this.slot.number; ; width = Math.min(widest, width * GROWTH)) {
      if (proof) yield* this.prove(proof, width * perWidth);
      if (this.isDone()) return width;
      yield* this.sweep(width, variant);
      if (width === widest) variant += this.slot.of;
      if (proof) continue;

      // A short game may be proven by one wide beam. A long one gains more from many.
      const runs = this.costs.length < LONG_GAME ? 1 : RUNS;
      const wanted = Math.min(widest, Math.ceil(this.affordable(0) / runs));
      if (wanted <= width * GROWTH * GROWTH) return Math.max(width, wanted);
    }
  }

  /**
   * Spends the rest of the budget on beams with other variants: first afresh, then keeping more and
   * more of the best line's opening, so that the gains of several beams add up.
   */
  private *rework(width: number): Task<void> {
    const start = this.counter.spent;
    for (let variant = this.slot.number; !this.isDone(); variant += this.slot.of) {
      const used = this.counter.spent - start;
      const progress = used / (used + Math.max(1, this.counter.left));
      const share = (MAX_KEPT * Math.max(0, progress - FRESH_SHARE)) / (1 - FRESH_SHARE);
      yield* this.sweep(width, variant, Math.floor(share * this.best.moves.length));
    }
  }

  private *prove(proof: ExactSearch, positions: number): Task<void> {
    for (let done = 0; done < positions && !this.isDone(); done += PROOF_STEP) {
      this.best = proof.advance(PROOF_STEP, this.best);
      this.proven = proof.complete;
      if (this.counter.spend(PROOF_STEP)) yield;
    }
  }

  /**
   * Runs one beam to its end, starting after `kept` moves of the best line. The beam is narrowed
   * wherever the budget would not last.
   */
  private *sweep(width: number, variant: number, kept = 0): Task<void> {
    const opening = this.best.moves.slice(0, kept);
    const { position } = followMoves(this.position, { ...this.best, moves: opening });
    const gained = position.score - this.position.score;
    const usual = beamConfig(position, variant + (this.resources.firstVariant ?? 0));
    const config =
      kept === 0 ? usual : resumeConfig(usual, this.best.mirrored, this.position, position);
    const beam = new Beam(this.resources.kernels.beam(), position, config, width);

    const costs: number[] = [];
    for (let allowed = width; beam.size > 0; ) {
      const before = this.counter.spent;
      const ending = yield* this.counter.charge(beam.expand(this.best.value - gained));
      if (ending) {
        this.best = {
          ...ending,
          value: gained + ending.value,
          moves: [...opening, ...ending.moves],
        };
      }
      const next = Math.max(1, Math.min(width, this.affordable(kept + costs.length + 1)));
      yield* this.counter.charge(beam.narrow(next));
      costs.push((this.counter.spent - before) / allowed);
      allowed = next;
    }
    if (kept === 0) {
      this.costs = costs;
      this.upperBound = beam.exhaustive ? this.best.value : beam.upperBound;
    }
    this.proven = this.best.value === this.upperBound;
  }

  /** The width that the budget allows from this depth on, estimated from the last beam. */
  private affordable(depth: number): number {
    if (this.costs.length === 0) return Infinity;
    const ahead = this.costs.slice(depth).reduce((sum, cost) => sum + cost, 1);
    return Math.floor(this.counter.left / ahead);
  }

  private isDone(): boolean {
    const started = this.best !== NO_SEQUENCE && this.counter.spent > 0;
    return this.proven || (started && this.counter.left <= 0);
  }
}
