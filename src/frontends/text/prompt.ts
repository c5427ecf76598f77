import { GUEST } from '../../games/options.ts';
import { leadingCommand } from '../../session/commands/onward.ts';
import type { Round } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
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

/** `r` would leave a puzzle for a random deal, and `again` would spend a daily's one try. */
function otherAnswers(round: Round): string {
  if (round.day !== undefined && !round.noAssist) return "'undo', 'hint'";
  return round.puzzle !== undefined ? "'undo', 'hint', 'again'" : "'r' to reset";
}

function endPrompt(round: Round, { interactive, stepping }: Session): string[] {
  // After `review` or `solve`, Enter steps through the moves first.
  const takesEnter = interactive && stepping?.next === undefined;
  const command = leadingCommand(round);
  const lead = (purpose: string): string =>
    takesEnter ? `Press Enter ${purpose}, or` : `Enter '${command}' ${purpose},`;
  const rest = "'review', 'menu' or 'x' to exit -->";
  if (round.noAssist) return [`${lead('for a new deal')} ${rest}`];
  if (round.day !== undefined)
    return [`${lead('to go on')} 'share' for a result to paste, 'calendar',`, `   ${rest}`];
  const again = "'again' for this one,";
  if (round.puzzle !== undefined) {
    const first =
      command === 'next'
        ? `${lead('for the next puzzle')} ${again}`
        : `${lead('for another try')} 'undo' to step back, 'next' to pass on,`;
    return [first, `   'course' for the map, ${rest}`];
  }
  const first =
    command === 'r' ? lead('for a new deal') : `${lead('for the next level')} 'r' for a new deal,`;
  return [`${first} ${again}`, `   ${rest}`];
}
