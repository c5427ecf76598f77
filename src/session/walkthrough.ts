// A game or a solution, to be looked at one move at a time.
import type { Game, Hint, Solution, Step } from '../games/game.ts';
import { isMistake, type Marks, type Verdict } from '../games/reviewer.ts';

export interface Walkthrough {
  /** The command that shows its moves, as in `review 3`. */
  readonly kind: 'review' | 'solution';
  /** The position before each move, and then the last position. */
  readonly steps: readonly Step[];
  readonly verdicts: readonly (Verdict | undefined)[];
  /** The hints found so far for moves that have no verdict, by move number. */
  readonly hints: Readonly<Record<number, Hint | undefined>>;
  /** False for a solution that is only the best found. */
  readonly proven?: boolean;
}

/** A place in a walkthrough: before the move of this number, or one past the last move. */
export interface Place {
  readonly walkthrough: Walkthrough;
  readonly number: number;
}

/** The player's place, while stepping through a walkthrough with Enter. */
export interface Stepping {
  readonly kind: Walkthrough['kind'];
  /** The move that has just been shown, if any. */
  readonly shown?: number;
  /** The move that Enter shows. */
  readonly next?: number;
}

/** All that is known of a place. */
export interface PlaceFacts extends Marks {
  readonly before: Step;
  /** Undefined at the end. */
  readonly after?: Step;
  readonly hint?: Hint;
}

export function moveCount({ steps }: Walkthrough): number {
  return steps.length - 1;
}

export function factsAt({ walkthrough, number }: Place): PlaceFacts {
  const { kind, steps, verdicts, hints } = walkthrough;
  const [before, after] = [steps[number - 1] as Step, steps[number]];
  if (kind === 'solution') return { before, after, better: after?.move };
  const [verdict, hint] = [verdicts[number - 1], hints[number]];
  const better = verdict?.better ?? hint?.move;
  return { before, after, played: after?.move, better, verdict, hint };
}

/** The numbers of the moves that were mistakes. */
export function mistakesIn({ verdicts }: Walkthrough): number[] {
  return verdicts.flatMap((verdict, at) => (isMistake(verdict) ? [at + 1] : []));
}

/** Plays a solution by the rules, without changing the round. */
export function playOut({ rules }: Game, from: Step, { moves, proven }: Solution): Walkthrough {
  const steps = [from];
  for (const move of moves) {
    const previous = steps.at(-1) as Step;
    const played = rules.play(previous.state, move);
    if (!played.ok) throw new Error(`A solution has an illegal move: ${rules.formatMove(move)}`);
    const { state, events } = played.value;
    steps.push({ state, move, events, moves: previous.moves + 1, previous });
  }
  return { kind: 'solution', steps, verdicts: [], hints: {}, proven };
}
