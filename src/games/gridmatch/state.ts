import type { Square } from '../square.ts';
import type { Position } from './rules.ts';
import type { Solution } from './solver/solve.ts';

export interface State {
  readonly position: Position;
  /** Whether the board was dealt at random, dealt to be cleared, or read from a file. */
  readonly origin: 'random' | 'clearable' | 'file';
  /** The move that led here, and the state that it was made in. */
  readonly last?: { readonly move: Square; readonly before: State };
  /** The best line known from here. It keeps one hint true to the promise of the one before. */
  readonly plan?: Solution;
}

/** The states of a game so far, from the deal to this one. */
export function statesOf(state: State): State[] {
  const states = [state];
  for (let at = state.last; at; at = at.before.last) states.push(at.before);
  return states.reverse();
}
