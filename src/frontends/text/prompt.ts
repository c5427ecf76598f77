import { wrap } from '../../screen/layout.ts';
import { nextLevel } from '../../session/commands/deal.ts';
import { onwardFrom } from '../../session/commands/onward.ts';
import { hasSetSeed } from '../../session/course.ts';
import type { Round } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { homePrompt } from './home.ts';
import { describeRecordsOffer } from './resume.ts';
import { steppingPrompt } from './review.ts';

/** The lines of the prompt. The last is the one that is typed after. */
export function promptFor(session: Session): string[] {
  if (session.stage === 'name') {
    const usual = session.lastPlayer?.name ?? 'guest';
    const asked = `What is your name? (Enter for ${usual}, 'x' to exit) -->`;
    const offer = describeRecordsOffer(session);
    return offer ? [...wrap(offer), asked] : [asked];
  }
  if (session.pendingSave !== undefined) return ['Replace it? (y/n) -->'];
  const stepping = session.stepping && steppingPrompt(session);
  if (stepping) return stepping;
  if (session.home?.suggestions[0]) return homePrompt(session.home);
  const round = visibleRound(session);
  if (!round) {
    return [
      "Enter a choice (e.g. 1 or 2 3), 'fullscreen' for colour graphics and a mouse,",
      "   'records', 'help' or 'x' to exit -->",
    ];
  }

  const { state, moves, outcome } = round.log.now;
  if (outcome) return endPrompt(round);
  const number = `${moves + 1}. `;
  return [
    number + round.game.text.prompt(state, session.player),
    `   or ${otherAnswers(round)} or 'x' to exit -->`,
  ];
}

/** `r` would leave a puzzle for a random deal, and `again` would spend a daily's one try. */
function otherAnswers(round: Round): string {
  if (round.day !== undefined) return "'undo', 'hint'";
  return hasSetSeed(round) ? "'undo', 'hint', 'again'" : "'r' to reset";
}

function endPrompt(round: Round): string[] {
  const rest = "'review', 'menu' or 'x' to exit -->";
  if (round.noAssist) return [`Enter 'r' for a new deal, ${rest}`];
  const onward = onwardFrom(round);
  if (onward === 'daily')
    return ["Enter 'next' to go on, 'share' for a result to paste, 'calendar',", `   ${rest}`];
  if (round.puzzle !== undefined) {
    const lead = onward
      ? "'next' for the next puzzle, 'again' for this one,"
      : "'again' for another try, 'undo' to step back, 'next' to pass on,";
    return [`Enter ${lead}`, `   'course' for the map, ${rest}`];
  }
  const level = nextLevel(round);
  const command = onward ? 'next' : `level ${level}`;
  const lead = level === undefined ? '' : `'${command}' for the next level, `;
  return [`Enter ${lead}'r' for a new deal, 'again' for this one,`, `   ${rest}`];
}
