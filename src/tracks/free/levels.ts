// The levels of free play, and what follows the last.
import { settingsAfter } from '../../session/commands/deal.ts';
import type { Round } from '../../session/round.ts';

/** Undefined at the last level, and for a deal that is of no level. */
export function levelAfter(round: Round): number | undefined {
  const { game } = round;
  const settings = settingsAfter(round);
  if (game.rules.code?.(round.options)) return undefined;
  if (game.info.levelsStandAlone && settings.level === undefined) return undefined;
  const next = Number(settings.level ?? 1) + 1;
  return next <= (game.info.levels?.length ?? 0) ? next : undefined;
}

/** True for a game's last level, if the game has a ladder. */
export function leadsToLadder({ game, settings }: Round): boolean {
  return game.ladder !== undefined && Number(settings.level) === game.info.levels?.length;
}

/** True where stars are the aim, and not a score against par. */
export function isPlayedForStars({ game, settings }: Round): boolean {
  return game.info.levelsStandAlone === true && settings.level !== undefined;
}

/** The command that Enter gives at the end of a round. */
export function wayOn(round: Round): string {
  if (round.noAssist || !round.log.now.outcome?.won) return 'r';
  if (leadsToLadder(round)) return 'next';
  const level = levelAfter(round);
  if (level === undefined) return 'r';
  return isPlayedForStars(round) ? 'next' : `level ${level}`;
}
