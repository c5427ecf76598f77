// The coach remembers the stray of each reason, to keep it marked and to say what became of it.
import type { ShownStray } from '../games/game.ts';
import type { Verdict } from '../games/reviewer.ts';
import type { Round } from '../session/round.ts';

/** `verdict` is on a move from the round's position. Its stray replaces any shown at that move. */
export function withStrayOf(verdict: Verdict | undefined, round: Round): Round {
  const { coach, log } = round;
  const stray = verdict?.why?.stray;
  if (!stray) return round;
  const others = coach?.strays?.filter(({ at }) => at.moves !== log.now.moves) ?? [];
  return { ...round, coach: { ...coach, strays: [...others, { ...stray, at: log.now }] } };
}

/** The stray that was shown just before the round's last move. */
export function strayOfLastMove({ coach, log }: Round): ShownStray | undefined {
  return coach?.strays?.find(({ at }) => at.moves === log.now.moves - 1);
}
