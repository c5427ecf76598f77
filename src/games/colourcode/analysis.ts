import { type GameTypes, type Step, stepsTo } from '../game.ts';
import type { Puzzle } from './deal.ts';
import { type Mending, mend } from './mending.ts';
import type { Move, ParseError } from './moves.ts';
import type { Options, OptionsError } from './options.ts';
import { type Event, type MoveError, type State, slotsOf } from './rules.ts';
import { slotOf } from './slots.ts';
import { findStack } from './solver.ts';
import { containsTile, type PlacedTile, type Stack } from './stack.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
  readonly refusal: OptionsError | ParseError | MoveError;
  readonly hint: Advice & { readonly move: Move };
  readonly solution: Advice;
  readonly review: Review;
}

export type Advice = Correction | Mending;

/** A right stack that keeps as much of the bottom of another as any can. */
export interface Correction {
  readonly right: Stack;
  /** How many tiles the two share. */
  readonly kept: number;
  /** The moves that turn the other stack into the right one. */
  readonly moves: readonly Move[];
}

export interface Review {
  /** The latest attempts that did not win, oldest first. */
  readonly attempts: readonly { number: number; stack: Stack; mistake?: Mistake }[];
  readonly right: Stack;
}

/** The lowest tile that no right stack has in its layer, and what fits there. */
export interface Mistake {
  readonly kind: 'wronglyTurned' | 'tooLow' | 'tooHigh' | 'notNeeded';
  /** From 1, at the bottom. */
  readonly layer: number;
  readonly played: PlacedTile;
  readonly better: PlacedTile;
}

const MAX_ATTEMPTS_REVIEWED = 8;

export function hint(step: Step<Types>): Types['hint'] {
  const advice = solution(step);
  return { ...advice, move: advice.moves[0] as Move };
}

/** A player who has only laid and lifted tiles is advised in those moves, from the bottom up. */
export function solution(last: Step<Types>): Advice {
  const { state } = last;
  const usesSlots = stepsTo(last).some(
    ({ move }) => move && move.kind !== 'lay' && move.kind !== 'lift',
  );
  return usesSlots ? mend(state.puzzle, slotsOf(state)) : correct(state.puzzle, state.stack);
}

export function review(last: Step<Types>): Review {
  const { puzzle, stack, status, attempts } = last.state;
  const tried = stepsTo(last)
    .flatMap(({ events }) => events.filter((event) => event.kind === 'wrong'))
    .slice(-MAX_ATTEMPTS_REVIEWED)
    .map((wrong) => ({ number: wrong.attempt, stack: wrong.stack }));
  const hasGaps = status === 'playing' && last.state.gaps.length > 0;
  if (status === 'playing' && stack.length > 0 && !hasGaps) tried.push({ number: attempts, stack });
  const judged = tried.map((each) => ({ ...each, mistake: findMistake(puzzle, each.stack) }));
  if (hasGaps) {
    const mending = mend(puzzle, slotsOf(last.state));
    const unfinished = { number: attempts, stack, mistake: firstStray(mending) };
    return { attempts: [...judged, unfinished], right: mending.right };
  }
  return {
    attempts: judged,
    right: correct(puzzle, status === 'won' ? stack : (tried.at(-1)?.stack ?? [])).right,
  };
}

function firstStray({ right, strays: [stray] }: Mending): Mistake | undefined {
  if (!stray) return undefined;
  const { slot: layer, placed: played } = stray;
  const home = slotOf(right, played.tile);
  const misplaced = home > layer ? 'tooLow' : 'tooHigh';
  const kind = home === 0 ? 'notNeeded' : home === layer ? 'wronglyTurned' : misplaced;
  return { kind, layer, played, better: right[layer - 1] as PlacedTile };
}

function correct(puzzle: Puzzle, stack: Stack): Correction {
  for (let kept = stack.length; kept >= 0; kept--) {
    const right = findStack({ ...puzzle, height: puzzle.needed, base: stack.slice(0, kept) });
    if (!right) continue;
    const lifts = stack.slice(kept).map((): Move => ({ kind: 'lift' }));
    const lays = right.slice(kept).map((placed): Move => ({ kind: 'lay', ...placed }));
    return { right, kept, moves: [...lifts, ...lays] };
  }
  throw new Error('A dealt puzzle has no solution.');
}

function findMistake(puzzle: Puzzle, stack: Stack): Mistake | undefined {
  const { kept, right } = correct(puzzle, stack);
  const played = stack[kept];
  if (!played) return undefined;
  const turned = puzzle.turns
    .map((turn) => ({ tile: played.tile, turn }))
    .find((placed) => correct(puzzle, [...stack.slice(0, kept), placed]).kept > kept);
  const kind = turned ? 'wronglyTurned' : containsTile(right, played.tile) ? 'tooLow' : 'notNeeded';
  return { kind, layer: kept + 1, played, better: turned ?? (right[kept] as PlacedTile) };
}
