import { createRandom } from '../base/random.ts';
import type { Task } from '../base/task.ts';
import type { BoardState } from '../board/rules.ts';
import { AnytimeSearch, BEAM_BYTES, LONG_GAME, type SearchResources } from './anytime-search.ts';
import { fitsLargeGroups } from './beam.ts';
import { type Budget, nodeBudget, timeBudget, WORK_PER_SECOND, workFor } from './budget.ts';
import { isProofLikely } from './exact-search.ts';
import { LocalSearch } from './local-search.ts';
import { type Plan, regret, sequenceOf } from './plan.ts';

export interface BoardSearchOptions extends Pick<SearchResources, 'kernels' | 'slot' | 'bytes'> {
  /** The budget is `seconds` or `work`. With neither, it is the default count of positions. */
  readonly seconds?: number;
  readonly work?: number;
  /** A monotonic clock, in milliseconds. Without one, a second is a fixed amount of work. */
  readonly now?: () => number;
  readonly seed?: string;
  /** A line to start from. */
  readonly known?: Plan;
  /** The best line that any thread has found. */
  readonly shared?: () => Plan | undefined;
}

interface Search {
  readonly plan: Plan | undefined;
  run(): Task<Plan>;
}

const VARIANTS = 1_000_000;

/** All that `matchbox solve` does for one board in one thread. */
export class BoardSearch {
  private best: Plan | undefined;
  private current: Search | undefined;
  private readonly position: BoardState;
  private readonly options: BoardSearchOptions;
  private readonly startedAt: number;

  constructor(position: BoardState, options: BoardSearchOptions) {
    this.position = position;
    this.options = options;
    this.best = options.known;
    this.startedAt = options.now?.() ?? 0;
  }

  /** The best plan so far, the same object until a better is found. */
  get plan(): Plan | undefined {
    const found = this.current?.plan;
    return found ? this.offer(found) : this.best;
  }

  *run(): Task<Plan> {
    const { position } = this;
    const { kernels, slot, bytes, seed, shared } = this.options;
    if (!isProofLikely(position)) yield* this.findFirstLine();
    const known = this.plan;
    if (known?.proven || (known && this.secondsLeft <= 0)) return known;

    const resources = { kernels, slot, bytes: bytes ?? BEAM_BYTES, budget: this.budget() };
    const random = createRandom('solve', seed ?? '', slot?.number ?? 0);
    // A short game is better served by one wide beam, which may prove it.
    const isLong = known !== undefined && known.moves.length >= LONG_GAME;
    if (position.rules === 'samegame' && isLong && fitsLargeGroups(position.board))
      return yield* this.follow(new LocalSearch(position, known, { ...resources, random, shared }));

    const varied = seed !== undefined || position.rules === 'samegame';
    return yield* this.follow(
      new AnytimeSearch(position, {
        ...resources,
        known: known && sequenceOf(position, known),
        firstVariant: varied ? random.below(VARIANTS) : 0,
      }),
    );
  }

  /**
   * Runs a hint's search, so that an answer is never worse than the par that the game shows. Only
   * the first thread does so: the others just need a line to start from.
   */
  private *findFirstLine(): Task<void> {
    const { position } = this;
    const { kernels, slot } = this.options;
    const budget = nodeBudget(slot?.number ? 1 : workFor(position, 'play'));
    yield* this.follow(new AnytimeSearch(position, { kernels, budget }), true);
  }

  /** Runs a search and keeps any better line. `cutOff` stops a counted search when time is up. */
  private *follow(search: Search, cutOff = false): Task<Plan> {
    const task = search.run();
    this.current = search;
    for (;;) {
      const slice = task.next();
      if (slice.done) return this.offer(slice.value);
      if (cutOff && this.secondsLeft <= 0 && this.plan) return this.plan;
      yield;
    }
  }

  private offer(found: Plan): Plan {
    const { best } = this;
    if (best && !found.proven && regret(found, best, this.position.rules) >= 0) return best;
    this.best = found;
    return found;
  }

  private budget(): Budget {
    const { seconds, work, now } = this.options;
    if (seconds === undefined) return nodeBudget(work ?? workFor(this.position, 'full'));
    return now ? timeBudget(this.secondsLeft, now) : nodeBudget(seconds * WORK_PER_SECOND);
  }

  private get secondsLeft(): number {
    const { seconds, now } = this.options;
    return seconds === undefined || !now ? Infinity : seconds - (now() - this.startedAt) / 1000;
  }
}
