import { type GameTypes, type Mark, type Step, stepsTo } from '../game.ts';
import type { Puzzle } from './deal.ts';
import { type Mending, mend, mendBySliding } from './mending.ts';
import type { Move, ParseError } from './moves.ts';
import type { Options, OptionsError } from './options.ts';
import { type Event, type MoveError, type State, slotsOf } from './rules.ts';
import { findStack } from './solver.ts';
import type { Stack } from './stack.ts';
import { highestMissing, moveFromTop } from './top-down.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
  readonly refusal: OptionsError | ParseError | MoveError;
  readonly hint: Advice & { readonly move: Move; readonly moveToPick?: Move };
  readonly solution: Advice;
}

export type Advice = Correction | Mending;

/** The right stack that keeps the most tiles from the bottom of the player's stack. */
export interface Correction {
  readonly right: Stack;
  /** How many tiles the two stacks share. */
  readonly kept: number;
  /** The moves that turn the player's stack into the right one. */
  readonly moves: readonly Move[];
}

const SLOT_MOVES = ['under', 'put', 'take'] as const;

/** After a nudge, the hint is for the tile that the nudge pointed at. */
export function hint(step: Step<Types>): Types['hint'] {
  const advice = solution(step);
  const first = advice.moves[0] as Move;
  const move = step.isNudged ? moveFromTop(step.state, advice.right, first) : first;
  if (move.kind !== 'lay' || step.state.stack.length > 0) return { ...advice, move };
  // The full screen fills its slots from the top.
  const { placed, slot } = highestMissing(step.state, advice.right);
  return { ...advice, move, moveToPick: { kind: 'put', slot, ...placed } };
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

export function hasUsed(last: Step<Types>, kinds: readonly Move['kind'][]): boolean {
  return stepsTo(last).some(({ move }) => move && kinds.includes(move.kind));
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

/** A mark for each attempt. */
export function story(last: Step<Types>): Mark[] {
  const events = stepsTo(last).flatMap((step) => step.events);
  return events.flatMap(({ kind }) => (kind === 'wrong' ? 'r' : kind === 'correct' ? 'g' : []));
}
