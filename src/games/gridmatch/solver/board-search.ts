import { createRandom } from '../../../base/random.ts';
import type { Task } from '../../../base/task.ts';
import type { Position } from '../rules.ts';
import { AnytimeSearch, BEAM_BYTES, LONG_GAME, type SearchResources } from './anytime-search.ts';
import { fitsLargeGroups } from './beam.ts';
import { type Budget, nodeBudget, timeBudget, WORK_PER_SECOND, workFor } from './budget.ts';
import { LocalSearch } from './local-search.ts';
import { regret, type Solution, sequenceOf } from './solution.ts';

export interface BoardSearchOptions extends Pick<SearchResources, 'kernels' | 'slot' | 'bytes'> {
  /** The budget, as one of these. With neither it is the default count. */
  readonly seconds?: number;
  readonly work?: number;
  /** In milliseconds. Without a clock, a second is a fixed amount of work. */
  readonly now?: () => number;
  readonly seed?: string;
  /** A line to start from. */
  readonly known?: Solution;
  /** The best line that any thread has found. */
  readonly shared?: () => Solution | undefined;
}

interface Search {
  readonly solution: Solution | undefined;
  run(): Task<Solution>;
}

const VARIANTS = 1_000_000;

/** All that `matchbox solve` does for one board in one thread. */
export class BoardSearch {
  private best: Solution | undefined;
  private current: Search | undefined;
  private readonly position: Position;
  private readonly options: BoardSearchOptions;
  private readonly startedAt: number;

  constructor(position: Position, options: BoardSearchOptions) {
    this.position = position;
    this.options = options;
    this.best = options.known;
    this.startedAt = options.now?.() ?? 0;
  }

  /** The best so far: the same object until a better is found. */
  get solution(): Solution | undefined {
    const found = this.current?.solution;
    return found ? this.offer(found) : this.best;
  }

  *run(): Task<Solution> {
    const { position } = this;
    const { kernels, slot, bytes, seed, shared } = this.options;
    if (position.rules === 'samegame') yield* this.runFixedSearches();
    const known = this.solution;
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
   * The searches whose results an answer must not fall below: a hint's, and where the budget is
   * one that transcripts have recorded, the one that gave those answers.
   */
  private *runFixedSearches(): Task<void> {
    const { position } = this;
    const { kernels, slot, bytes, seconds, work, now } = this.options;
    const search = (amount: number, room?: number): Search =>
      new AnytimeSearch(position, { kernels, bytes: room, budget: nodeBudget(amount) });

    // The first thread finds the hint's line. The others need only a line to start from.
    if (slot !== undefined && slot.number > 0) {
      yield* this.follow(search(1));
      return;
    }
    const isTimed = seconds !== undefined && now !== undefined;
    if (work === undefined && !isTimed) yield* this.follow(search(this.countedWork, bytes));
    if (!this.solution?.proven) yield* this.follow(search(workFor(position, 'play')), isTimed);
  }

  /** Runs a search and takes its better lines. One that knows no clock can be cut off by it. */
  private *follow(search: Search, cutOff = false): Task<Solution> {
    const task = search.run();
    this.current = search;
    for (;;) {
      const slice = task.next();
      if (slice.done) return this.offer(slice.value);
      if (cutOff && this.secondsLeft <= 0 && this.solution) return this.solution;
      yield;
    }
  }

  private offer(found: Solution): Solution {
    const { best } = this;
    if (best && !found.proven && regret(found, best, this.position.rules) >= 0) return best;
    this.best = found;
    return found;
  }

  private budget(): Budget {
    const { seconds, now } = this.options;
    if (seconds === undefined || !now) return nodeBudget(this.countedWork);
    return timeBudget(this.secondsLeft, now);
  }

  private get countedWork(): number {
    const { seconds, work } = this.options;
    return seconds === undefined
      ? (work ?? workFor(this.position, 'full'))
      : seconds * WORK_PER_SECOND;
  }

  private get secondsLeft(): number {
    const { seconds, now } = this.options;
    return seconds === undefined || !now ? Infinity : seconds - (now() - this.startedAt) / 1000;
  }
}
