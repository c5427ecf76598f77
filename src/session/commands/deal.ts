import { deriveSeed } from '../../base/random.ts';
import {
  beginRound,
  currentState,
  type DealSpec,
  duplicateNameError,
  pendingRecords,
  type Round,
  type Timestamp,
} from '../round.ts';
import { reject, type Session, type Step } from '../session.ts';

/** Leaves the round in play for a new one of this deal. */
export function startDeal(
  session: Session,
  deal: DealSpec,
  time: Timestamp,
  assisted = false,
): Step {
  const round = beginRound(deal, time.now);
  return round.ok
    ? replaceRound(session, { ...round.value, assisted }, time)
    : reject(session, round.reason);
}

/** Puts a round on screen in place of the one in play, which gets its `quit` line if it is owed one. */
export function replaceRound(session: Session, round: Round, time: Timestamp): Step {
  const clash = duplicateNameError(round, session.player);
  if (clash) return reject(session, clash);
  const old = session.round;
  const step = announceRound({ ...session, round, seed: deriveSeed(round.seed) }, round);
  // The rules are said again only when they are not the ones that were just in play.
  const known =
    old?.game === round.game &&
    old.game.rules(currentState(old)) === round.game.rules(currentState(round));
  return {
    session: step.session,
    reply: known ? { ...step.reply, message: roundTitle(round) } : step.reply,
    records: old ? pendingRecords(old, session.player, time) : [],
  };
}

/** A round from the top: its headline, its rules and its opening. */
export function announceRound(session: Session, round: Round): Step {
  const message = `${roundTitle(round)}\n${round.game.rules(currentState(round))} Type 'help' for more.`;
  const ending = round.history.now.verdict?.message;
  return {
    session: { ...session, stage: 'game' },
    reply: { ok: true, message, draw: 'deal', ending },
  };
}

export function roundTitle(round: Round): string {
  return `${round.game.title}, ${round.game.variant(currentState(round))}. Seed: ${round.seed}`;
}
