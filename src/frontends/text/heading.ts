// A round's heading: its title and, before the first move, how to play.
import { currentState, isAtStart, type Round, visibleSeed } from '../../session/round.ts';
import { type Session, trackOf } from '../../session/session.ts';

/** `replaced` is the previous round on screen. Text already shown for that round is left out. */
export function describeOpening(session: Session, round: Round, replaced?: Round): string {
  const rules = briefRules(round);
  const isNew = isAtStart(round) && (!replaced || briefRules(replaced) !== rules);
  const lines = trackOf(session, round).text.opening(round, isNew ? rules : '', replaced, session);
  return lines.filter(Boolean).join('\n');
}

/** For `help`: the title, the seed, and the rules in full. */
export function describeRound(session: Session, round: Round): string {
  const rules = round.game.text.instructions(currentState(round));
  return trackOf(session, round).text.help(round, rules).filter(Boolean).join('\n');
}

export function describeSeed(round: Round): string {
  return visibleSeed(round) ?? 'withheld';
}

function briefRules(round: Round): string {
  const { text } = round.game;
  return text.brief?.(currentState(round)) ?? text.guide(round.options);
}
