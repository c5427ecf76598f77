// When the coach is worth offering. Both answers come without a search.
import { statusOf } from '../games/game.ts';
import type { Round } from '../session/round.ts';
import { starCosts } from '../session/stars.ts';

/** True after a loss with a mistake to go back to. Never in a two-player game. */
export function hasMistakeToCoach(round: Round): boolean {
  const { game, log, noAssist } = round;
  const { outcome, state, gaveUp, hasNoMistake } = log.now;
  if (!outcome || statusOf(outcome) !== 'lost' || hasNoMistake) return false;
  if (noAssist || !game.reviewer || game.rules.opponent?.(state)) return false;
  if (gaveUp) return log.now.moves > 0;
  // Where the rules count mistakes, a loss without a mistake was bad luck.
  return !game.rules.spoilsCleanWin || starCosts(round).includes('mistake');
}

/** True just after a setback that does not end the game, such as a wrong stack. */
export function isSetback({ game, log }: Round): boolean {
  return game.reviewer?.isSetback?.(log.now.state) === true;
}
