import { type GameTypes, type Step, stepsTo } from '../game.ts';
import { type Judgement, judgeInOrder, splitAttempts } from './attempts.ts';
import type { Puzzle } from './deal.ts';
import { type Mending, mend, mendBySliding } from './mending.ts';
import type { Move, ParseError } from './moves.ts';
import type { Options, OptionsError } from './options.ts';
import { type Event, type MoveError, type State, slotsOf } from './rules.ts';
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
  readonly attempts: readonly Attempt[];
  readonly right: Stack;
}

/** An attempt as it ended: judged, or given up. */
export interface Attempt extends Pick<Judgement, 'sound' | 'mistake'> {
  readonly number: number;
  readonly stack: Stack;
}

/** The first tile that no right stack has in its layer, and what fits there. */
export interface Mistake {
  readonly kind: 'wronglyTurned' | 'tooLow' | 'tooHigh' | 'notNeeded';
  /** From 1, at the bottom. */
  readonly layer: number;
  readonly played: PlacedTile;
  readonly better: PlacedTile;
}

const MAX_ATTEMPTS_REVIEWED = 8;
const SLOT_MOVES = ['under', 'put', 'take'] as const;

export function hint(step: Step<Types>): Types['hint'] {
  const advice = solution(step);
  return { ...advice, move: advice.moves[0] as Move };
}

/** A player who has only laid and lifted tiles is advised in those moves, from the bottom up. */
export function solution(last: Step<Types>): Advice {
  const { puzzle, stack } = last.state;
  if (!hasUsed(last, SLOT_MOVES)) return correct(puzzle, stack);
  const slots = slotsOf(last.state);
  const inPlace = mend(puzzle, slots);
  if (!hasUsed(last, ['under'])) return inPlace;
  const sliding = mendBySliding(puzzle, slots);
  return sliding.moves.length <= inPlace.moves.length ? sliding : inPlace;
}

export function review(last: Step<Types>): Review {
  const { puzzle, stack, status } = last.state;
  const ends = splitAttempts(last).map((steps, at) => ({
    number: at + 1,
    end: steps.at(-1) as Step<Types>,
  }));
  const attempts = [
    ...ends.filter(({ end }) => end.state.wrong).slice(-MAX_ATTEMPTS_REVIEWED),
    ...(status === 'playing' && stack.length > 0 ? ends.slice(-1) : []),
  ].map(({ number, end }) => ({
    number,
    stack: end.state.wrong ?? end.state.stack,
    ...judge(end),
  }));
  const right = status === 'won' ? stack : (attempts.at(-1)?.right ?? correct(puzzle, []).right);
  return { attempts, right };
}

function hasUsed(last: Step<Types>, kinds: readonly Move['kind'][]): boolean {
  return stepsTo(last).some(({ move }) => move && kinds.includes(move.kind));
}

function judge(end: Step<Types>): Judgement {
  const { puzzle, stack, wrong } = end.state;
  return hasUsed(end, SLOT_MOVES)
    ? judgeInOrder(end, hasUsed(end, ['under']))
    : judgeFromBottom(puzzle, wrong ?? stack);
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

function judgeFromBottom(puzzle: Puzzle, stack: Stack): Judgement {
  const { kept, right } = correct(puzzle, stack);
  const played = stack[kept];
  const sound = stack.slice(0, kept);
  if (!played) return { sound, right };
  const turned = puzzle.turns
    .map((turn) => ({ tile: played.tile, turn }))
    .find((placed) => correct(puzzle, [...sound, placed]).kept > kept);
  const kind = turned ? 'wronglyTurned' : containsTile(right, played.tile) ? 'tooLow' : 'notNeeded';
  const better = turned ?? (right[kept] as PlacedTile);
  return { sound, right, mistake: { kind, layer: kept + 1, played, better } };
}
