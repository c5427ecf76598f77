import { wrap } from '../../screen/layout.ts';
import { nextLevel } from '../../session/commands/deal.ts';
import { type Session, visibleRound } from '../../session/session.ts';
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
  const stepping = steppingPrompt(session);
  if (stepping) return stepping;
  const round = visibleRound(session);
  if (!round) {
    return [
      "Enter a choice (e.g. 1 or 2 3), 'fullscreen' for colour graphics and a mouse,",
      "   'records', 'help' or 'x' to exit -->",
    ];
  }

  const { state, moves, outcome } = round.log.now;
  if (outcome) {
    const level = nextLevel(round);
    const onward = level === undefined ? '' : `'level ${level}' for the next level, `;
    return [
      `Enter ${onward}'r' for a new deal, 'again' for this one,`,
      "   'review', 'menu' or 'x' to exit -->",
    ];
  }
  const number = `${moves + 1}. `;
  return [
    number + round.game.text.prompt(state, session.player),
    "   or 'r' to reset or 'x' to exit -->",
  ];
}
