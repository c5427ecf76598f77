import { GUEST } from '../../games/options.ts';
import { commandsAtEnd, onwardFrom } from '../../session/commands/onward.ts';
import { isSetback, type Round } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { isAtStart } from './heading.ts';
import { homePrompt } from './home.ts';
import { steppingPrompt } from './review.ts';

/** The lines of the prompt. The last is the one that is typed after. */
export function promptFor(session: Session): string[] {
  if (session.stage === 'name')
    return [`What is your name? (Enter for ${session.lastPlayer ?? GUEST}, 'x' to exit) -->`];
  const stepping = session.stepping && steppingPrompt(session);
  if (stepping) return stepping;
  const round = visibleRound(session);
  if (!round) return homePrompt(session);

  const { state, moves, outcome } = round.log.now;
  if (outcome) return endPrompt(round, session);
  const number = `${moves + 1}. `;
  return [
    number + round.game.text.prompt(state, session.player),
    `   or ${otherAnswers(round)} or 'x' to exit -->`,
  ];
}

/** `r` would leave a puzzle for a random deal, and `again` would spend a daily's first try. */
function otherAnswers(round: Round): string {
  if (round.coach) return "'hint', 'coach off'";
  if (isSetback(round) && !round.noAssist) return "'coach' to see why";
  // Any help or new deal would cost a rated puzzle its clean win.
  if (round.ladder && !round.noAssist) return "'help', 'menu'";
  if (round.noAssist || (round.puzzle === undefined && round.day === undefined))
    return round.game.text.newDealOffer ?? "'r' for a new deal";
  if (isAtStart(round)) return "'hint', 'help'";
  return round.day === undefined ? "'undo', 'hint', 'again'" : "'undo', 'hint'";
}

/** The way on, and then only the commands that this end calls for. */
function endPrompt(round: Round, { interactive, stepping }: Session): string[] {
  const [command, ...others] = commandsAtEnd(round);
  // After `review` or `solve`, Enter steps through the moves first.
  if (interactive && stepping?.next !== undefined)
    return ['Press Enter to step through the moves,', offer([command, ...others])];
  const purpose = describeWayOn(round, command, interactive === true);
  return [
    interactive ? `Press Enter ${purpose},` : `Enter '${command}' ${purpose},`,
    offer(others),
  ];
}

function offer(commands: readonly string[]): string {
  const words = commands.map((word) => `'${word}'${word === 'r' ? ' for a new deal' : ''}`);
  return `   or ${words.join(', ')} or 'x' to exit -->`;
}

function describeWayOn(round: Round, command: string, takesEnter: boolean): string {
  const { puzzle, day, ladder } = round;
  if (command === 'coach') return takesEnter ? 'to see why with the coach' : 'to see why';
  if (command === 'r') return 'for a new deal';
  if (command === 'again') return 'for another try';
  if (day !== undefined) return 'to go on';
  if (!ladder && onwardFrom(round) === 'ladder') return 'for the ladder of rated puzzles';
  return (puzzle ?? ladder) === undefined ? 'for the next level' : 'for the next puzzle';
}
