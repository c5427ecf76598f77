// The coach remembers the stray of each reason, to keep it marked and to say what became of it.
import type { Square } from '../base/square.ts';
import type { ShownStray } from '../games/game.ts';
import type { Verdict } from '../games/reviewer.ts';
import type { Round } from '../session/round.ts';

/** `verdict` is on a move from the round's position. Its stray replaces any shown at that move. */
export function withStrayOf(verdict: Verdict | undefined, round: Round): Round {
  const { coach, log } = round;
  const stray = verdict?.why?.stray;
  const square = verdict?.why?.kind === 'tooFew' && verdict.why.squares[0];
  if (square) return { ...round, coach: { ...coach, tooFew: { square, at: log.now } } };
  if (!stray) return round;
  const others = coach?.strays?.filter(({ at }) => at.moves !== log.now.moves) ?? [];
  const strays = [...others, { ...stray, at: log.now }];
  return { ...round, coach: { ...coach, strays, tooFew: undefined } };
}

/** The stray that was shown just before the round's last move. */
export function strayOfLastMove({ coach, log }: Round): ShownStray | undefined {
  return coach?.strays?.find(({ at }) => at.moves === log.now.moves - 1);
}

/** A square that was found too few in the position that the round's last move was made in. */
export function tooFewOfLastMove({ coach, log }: Round): Square | undefined {
  const { square, at } = coach?.tooFew ?? {};
  // A hint replaces a step, but keeps the step before it.
  const before = log.now.previous;
  return at && at.previous === before?.previous && at.move === before?.move ? square : undefined;
}
