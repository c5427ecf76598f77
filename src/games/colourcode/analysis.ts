import { type GameTypes, type Step, stepsTo } from '../game.ts';
import type { Puzzle } from './deal.ts';
import type { Move, ParseError } from './moves.ts';
import type { Options, OptionsError } from './options.ts';
import type { Event, MoveError, State } from './rules.ts';
import { findStack } from './solver.ts';
import { containsTile, type PlacedTile, type Stack } from './stack.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
  readonly refusal: OptionsError | ParseError | MoveError;
  readonly hint: Correction & { readonly move: Move };
  readonly solution: Correction;
  readonly review: Review;
}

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
  readonly kind: 'wronglyTurned' | 'tooLow' | 'notNeeded';
  /** From 1, at the bottom. */
  readonly layer: number;
  readonly played: PlacedTile;
  readonly better: PlacedTile;
}

const MAX_ATTEMPTS_REVIEWED = 8;

export function hint({ state }: Step<Types>): Types['hint'] {
  const correction = correct(state.puzzle, state.stack);
  return { ...correction, move: correction.moves[0] as Move };
}

export function solution({ state }: Step<Types>): Correction {
  return correct(state.puzzle, state.stack);
}

export function review(last: Step<Types>): Review {
  const { puzzle, stack, status, attempts } = last.state;
  const tried = stepsTo(last)
    .flatMap(({ events }) => events.filter((event) => event.kind === 'wrong'))
    .slice(-MAX_ATTEMPTS_REVIEWED)
    .map((wrong) => ({ number: wrong.attempt, stack: wrong.stack }));
  if (status === 'playing' && stack.length > 0) tried.push({ number: attempts, stack });
  return {
    attempts: tried.map((each) => ({ ...each, mistake: findMistake(puzzle, each.stack) })),
    right: correct(puzzle, status === 'won' ? stack : (tried.at(-1)?.stack ?? [])).right,
  };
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
