// The facts of a card to share: how a try went, with nothing that names a move.
import type { Task } from '../base/task.ts';
import { type Mark, SolverUnavailable, stepsTo } from '../games/game.ts';
import { isMistake } from '../games/reviewer.ts';
import { lastPlayed } from './game-log.ts';
import type { Round } from './round.ts';

/** A longer story is cut to its end, so that its row fits a line. */
const MAX_MARKS = 24;

export type Card = RoundCard | { readonly track: string; readonly facts: unknown };

export interface RoundCard {
  readonly round: Round;
  readonly story: string;
  readonly seconds: number;
}

/** A finished round's marks, a letter each. Empty where the solver cannot judge the game. */
export function* storyOf(round: Round): Task<string> {
  const { won, par, unjudged } = round.log.now.outcome ?? {};
  if (unjudged || (!won && par?.proven === false)) return '';
  try {
    const marks = round.game.analysis.story?.(lastPlayed(round.log)) ?? (yield* markMoves(round));
    const showsResult = won || marks.some((mark) => mark === 'r' || mark === 'b');
    return [...marks, ...(showsResult ? [] : ['r'])].slice(-MAX_MARKS).join('');
  } catch (error) {
    if (error instanceof SolverUnavailable) return '';
    throw error;
  }
}

/** A mark for each move: whether the game could still be won after the move. */
function* markMoves({ game, log }: Round): Task<Mark[]> {
  const last = lastPlayed(log);
  if (log.now.outcome?.won || !game.reviewer)
    return stepsTo(last)
      .slice(1)
      .map(() => 'g');
  const verdicts = yield* game.reviewer.review(last);
  const lostAt = verdicts.findIndex(isMistake);
  return verdicts.map((verdict, at) => {
    if (lostAt >= 0 && at >= lostAt) return at === lostAt ? 'r' : 'b';
    return verdict && !verdict.tooLarge ? 'g' : 'w';
  });
}
