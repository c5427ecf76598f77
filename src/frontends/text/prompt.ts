import { isSetback } from '../../coach/offer.ts';
import { steppingPrompt } from '../../coach/review-text.ts';
import { GUEST } from '../../games/options.ts';
import type { Round } from '../../session/round.ts';
import { onwardTrack, type Session, visibleRound } from '../../session/session.ts';
import { commandsAtEnd, offerEasier } from '../../session/way-on.ts';
import { homePrompt } from './home.ts';

/** The lines of the prompt. The player types after the last line. */
export function promptFor(session: Session): string[] {
  if (session.stage === 'name')
    return [`What is your name? (Enter for ${session.lastPlayer ?? GUEST}, 'x' to exit) -->`];
  const stepping = session.stepping && steppingPrompt(session);
  if (stepping) return stepping;
  const round = visibleRound(session);
  if (!round) return homePrompt(session);

  const { state, moves, outcome } = round.log.now;
  if (outcome) return endPrompt(session, round);
  const number = `${moves + 1}. `;
  return [
    number + round.game.text.prompt(state, session.player),
    `   or ${otherAnswers(session, round)} or 'x' to exit -->`,
  ];
}

function otherAnswers(session: Session, round: Round): string {
  if (round.coach) return "'hint', 'coach off'";
  if (isSetback(round) && !round.noAssist) return "'coach' to see why";
  const ofTrack = onwardTrack(session, round).text.otherAnswers?.(round);
  return ofTrack ?? round.game.text.newDealOffer ?? "'r' for a new deal";
}

/** The prompt after a game: the command to continue with, then any others that suit the result. */
function endPrompt(session: Session, round: Round): string[] {
  const { interactive, stepping } = session;
  const [command, ...others] = commandsAtEnd(session, round);
  // After `review` or `solve`, Enter steps through the moves first.
  if (interactive && stepping?.next !== undefined)
    return ['Press Enter to step through the moves,', offer([command, ...others])];
  const purpose = describeWayOn(session, round, command);
  const first = interactive ? `Press Enter ${purpose},` : `Enter '${command}' ${purpose},`;
  const easier = offerEasier(round).map((line) => ` '${line}' for an easier game,`);
  return [first + easier.join(''), offer(others)];
}

function offer(commands: readonly string[]): string {
  const words = commands.map((word) => `'${word}'${word === 'r' ? ' for a new deal' : ''}`);
  return `   or ${words.join(', ')} or 'x' to exit -->`;
}

function describeWayOn(session: Session, round: Round, command: string): string {
  if (command === 'coach') return session.interactive ? 'to see why with the coach' : 'to see why';
  if (command === 'r') return 'for a new deal';
  if (command === 'again') return 'for another try';
  return onwardTrack(session, round).text.wayOn(round).purpose;
}
