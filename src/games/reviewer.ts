import type { Task } from '../base/task.ts';
import type { Scene, SceneOptions } from '../screen/scene.ts';
import type { StyledLine } from '../screen/text.ts';
import type { GameTypes, Reader, Solution, Step } from './game.ts';
import type { Square } from './square.ts';

/** A game's judge of moves, and how its verdicts are shown. Review, retry and the coach share it. */
export interface Reviewer<T extends GameTypes = GameTypes, V extends Verdict = Verdict> {
  /** The verdict on the move that led to this step. */
  judge(step: Step<T>): Task<V>;
  /** The same verdicts for a whole game, in order. Undefined for a move that was passed over. */
  review(last: Step<T>): Task<readonly (V | undefined)[]>;
  /** The mistake that the coach goes back to. Without this, it is the last in the review. */
  mistakeToCoach?(last: Step<T>): Task<Mistake | undefined>;
  /** The same position, remembering what can be reached from it, where that takes a search. */
  prepare?(state: T['state']): Task<T['state']>;
  /** True just after a setback that does not end the game, where the coach is worth offering. */
  isSetback?(state: T['state']): boolean;

  /** What can still be reached from a prepared position, and not how. */
  goal(state: T['state']): string;
  /** Points towards a hint's move without naming it. */
  nudge(hint: T['hint'], state: T['state']): string;
  /** `before` is the position that the move was made in. */
  describe(verdict: V, before: T['state'], reader: Reader): Comparison;
  /** The position with moves and the reason marked, for the line mode. */
  board(state: T['state'], marks: Marks<T['move'], V>): StyledLine[];
  scene(
    state: T['state'],
    marks: Marks<T['move'], V>,
    options: SceneOptions<T['state'], T['event']>,
  ): Scene;
}

/** What the judge makes of one move. */
export interface Verdict<Move = unknown, State = unknown> {
  /** `neutral` neither helped nor hurt. `losing` is the mistake that put the win out of reach. */
  readonly grade: 'good' | 'neutral' | 'mistake' | 'losing';
  /** Every mistake has one, and nothing else does. */
  readonly why?: Why;
  /** True for a neutral move that the search could prove neither best nor a mistake. */
  readonly tooLarge?: boolean;
  readonly better?: Move;
  /** The moves that make the most of the better one, itself first. */
  readonly line?: Solution<Move>;
  /** The position after the move, remembering what the search found. */
  readonly state?: State;
}

/** A proven reason why a move is a mistake. The squares are named as they lie before the move. */
export interface Why<Kind extends string = string> {
  readonly kind: Kind;
  readonly squares: readonly Square[];
}

/** A move that is a mistake, with its number in the game. */
export interface Mistake {
  readonly number: number;
  readonly move: unknown;
  readonly verdict: Verdict;
}

/** What to point out in a position. A solution marks its next move as `better`. */
export interface Marks<Move = unknown, V extends Verdict = Verdict> {
  readonly played?: Move;
  readonly better?: Move;
  readonly verdict?: V;
  /** True if the coach turned the move down, so that it must reveal nothing. */
  readonly turnedDown?: boolean;
}

/** A sentence on each move, of at most 76 characters. */
export interface Comparison {
  /** For a mistake it gives the reason. The coach says it too, so it never names a better move. */
  readonly played: string;
  readonly better?: string;
  /** Whose move it was, in a game for two people. */
  readonly who?: string;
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
  reason: { text: '!', colour: 'orange' },
  played: { text: '▶', colour: 'white' },
} as const;

export type Sign = (typeof SIGNS)[keyof typeof SIGNS];

/** The sign that marks the move made, on the board and beside its sentence. */
export function playedSign(verdict: Verdict | undefined): Sign {
  if (isMistake(verdict)) return SIGNS.losing;
  return verdict?.grade === 'good' ? SIGNS.good : SIGNS.played;
}
