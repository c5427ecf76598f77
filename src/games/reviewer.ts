import type { Scene, SceneOptions } from '../screen/scene.ts';
import type { StyledLine } from '../screen/text.ts';
import type { GameTypes, Solution, Step } from './game.ts';

/**
 * Shows a review on the board. A game that has none can still be stepped through, with each move
 * beside what a hint would have said.
 */
export interface Reviewer<T extends GameTypes = GameTypes, V extends Verdict = Verdict> {
  /** One for each move, in order, or undefined for a move that the review passed over. */
  verdicts(last: Step<T>, review: T['review']): readonly (V | undefined)[];
  /** `before` is the position that the move was made in. */
  describe(verdict: V, before: T['state']): Comparison;
  /** The position with moves marked, for the line mode. */
  board(state: T['state'], marks: Marks<T['move'], V>): StyledLine[];
  scene(
    state: T['state'],
    marks: Marks<T['move'], V>,
    options: SceneOptions<T['state'], T['event']>,
  ): Scene;
}

/** What a review makes of one move. */
export interface Verdict<Move = unknown> {
  /** `neutral` neither helped nor hurt. `losing` is the mistake that put the win out of reach. */
  readonly grade: 'good' | 'neutral' | 'mistake' | 'losing';
  readonly better?: Move;
  /** The moves that make the most of the better one, itself first. */
  readonly line?: Solution<Move>;
}

/** What to point out in a position. A solution marks its next move as `better`. */
export interface Marks<Move = unknown, V extends Verdict = Verdict> {
  readonly played?: Move;
  readonly better?: Move;
  readonly verdict?: V;
}

/** A sentence on each move, of at most 76 characters. */
export interface Comparison {
  readonly played: string;
  readonly better?: string;
}

export function isMistake(verdict: Verdict | undefined): boolean {
  return verdict?.grade === 'mistake' || verdict?.grade === 'losing';
}

/** The full screen's signs. Each differs in shape, so that none needs its colour. */
export const SIGNS = {
  good: { text: '✓', colour: 'green' },
  mistake: { text: '?', colour: 'orange' },
  losing: { text: '✗', colour: 'red' },
  neutral: { text: '·', colour: 'grey' },
  better: { text: '★', colour: 'yellow' },
  played: { text: '▶', colour: 'white' },
} as const;

export type Sign = (typeof SIGNS)[keyof typeof SIGNS];

/** The sign that marks the move made, on the board and beside its sentence. */
export function playedSign(verdict: Verdict | undefined): Sign {
  if (isMistake(verdict)) return SIGNS.losing;
  return verdict?.grade === 'good' ? SIGNS.good : SIGNS.played;
}
