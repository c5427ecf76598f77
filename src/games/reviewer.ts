// The verdicts of a game's `Reviewer`, and the signs that show them.
import type { Square } from '../base/square.ts';

/** A reviewer's judgement of one move. */
export interface Verdict<Move = unknown, State = unknown> {
  /** `neutral` neither helped nor hurt. `losing` is the mistake that put the win out of reach. */
  readonly grade: 'good' | 'neutral' | 'mistake' | 'losing';
  /** Set for every mistake, and for no other move. */
  readonly why?: Why;
  /** True for a neutral move that the search could prove neither best nor a mistake. */
  readonly tooLarge?: boolean;
  readonly better?: Move;
  /** The best line that starts with the better move. */
  readonly line?: { readonly moves: readonly Move[]; readonly proven?: boolean };
  /** The position after the move, with the search's result stored in it. */
  readonly state?: State;
}

/** A proven reason why a move is a mistake. The squares are named as they lie before the move. */
export interface Why<Kind extends string = string> {
  readonly kind: Kind;
  readonly squares: readonly Square[];
  readonly stray?: Stray;
}

/** The one of a reason's squares that explains it. Only it and its partners are marked. */
export interface Stray {
  readonly square: Square;
  /** The other squares of the group in which a best line removes it soonest. */
  readonly partners: readonly Square[];
  /** True if in every best line it goes with a square of the group that was tried. */
  readonly needed: boolean;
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
  /** True if the coach turned the move down, so the marks must reveal nothing. */
  readonly turnedDown?: boolean;
  /** Where the strays of earlier reasons lie now. These are marked during play, and alone. */
  readonly strays?: readonly Square[];
}

/** A mistake to draw on the position that is on screen. */
export interface ShownMistake {
  readonly marks: Marks;
  readonly reason: string;
  /** True if the coach has gone back to it, and did not turn it down. */
  readonly wasPlayed?: boolean;
}

/** A sentence on each move, of at most 76 characters. */
export interface Comparison {
  /**
   * Gives a mistake's reason. The coach also uses this sentence, so it never names a better move.
   */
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
  partner: { text: '~', colour: 'orange' },
  played: { text: '▶', colour: 'white' },
} as const;

export type Sign = (typeof SIGNS)[keyof typeof SIGNS];

/** The sign that marks the move made, on the board and beside its sentence. */
export function playedSign(verdict: Verdict | undefined): Sign {
  if (isMistake(verdict)) return SIGNS.losing;
  return verdict?.grade === 'good' ? SIGNS.good : SIGNS.played;
}
