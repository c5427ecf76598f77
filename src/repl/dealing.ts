import { seedFrom } from '../base/random.ts';
import {
  beginRound,
  type Deal,
  namesake,
  type Round,
  recordsOf,
  stateOf,
  type Time,
} from './round.ts';
import { refused, type Session, type Step } from './session.ts';

/** Leaves the round in play for a new one of this deal. */
export function startDeal(session: Session, deal: Deal, time: Time, assisted = false): Step {
  const round = beginRound(deal, time.now);
  return round.ok
    ? enterRound(session, { ...round.value, assisted }, time)
    : refused(session, round.reason);
}

/** Puts a round on screen in place of the one in play, which gets its `quit` line if it is owed one. */
export function enterRound(session: Session, round: Round, time: Time): Step {
  const clash = namesake(round, session.player);
  if (clash) return refused(session, clash);
  const old = session.round;
  const step = showRound({ ...session, round, seed: seedFrom(round.seed) }, round);
  // The rules are said again only when they are not the ones that were just in play.
  const known =
    old?.game === round.game && old.game.rules(stateOf(old)) === round.game.rules(stateOf(round));
  return {
    session: step.session,
    reply: known ? { ...step.reply, message: headline(round) } : step.reply,
    records: old ? recordsOf(old, session.player, time) : [],
  };
}

/** A round from the top: its headline, its rules and its opening. */
export function showRound(session: Session, round: Round): Step {
  const message = `${headline(round)}\n${round.game.rules(stateOf(round))} Type 'help' for more.`;
  const ending = round.history.now.verdict?.message;
  return {
    session: { ...session, stage: 'game' },
    reply: { ok: true, message, draw: 'deal', ending },
  };
}

export function headline(round: Round): string {
  return `${round.game.title}, ${round.game.variant(stateOf(round))}. Seed: ${round.seed}`;
}
