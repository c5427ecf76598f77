// The players who share a records file.
import { starsOn } from '../ledger/progress.ts';
import type { Stats } from '../ledger/stats.ts';

export interface Player {
  readonly name: string;
  /** From 1, in the order of their first games, so the number never changes. */
  readonly number: number;
  readonly games: number;
  readonly won: number;
  /** Earned in today's puzzles. Undefined until a puzzle is finished. */
  readonly starsToday?: number;
}

/** The player named `first`, then the others, most recent first. */
export function household(stats: Stats | undefined, today: string, first = ''): Player[] {
  const leader = stats?.find(first);
  return (stats?.players() ?? [])
    .map((player, at) => ({
      player,
      number: at + 1,
      rank: player === leader ? Infinity : player.recency,
    }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ player: { name, games, won, progress }, number }) => ({
      name,
      number,
      games,
      won,
      starsToday: starsOn(progress, today),
    }));
}

/** False where some player's name is a number, as in a class, so that a number is always a name. */
export function hasNumbers(players: readonly Pick<Player, 'name'>[]): boolean {
  return !players.some(({ name }) => /^\d+$/.test(name));
}

/**
 * The name of the player whose number was typed. A single digit that matches nobody gives
 * undefined: a numeric name would turn off choosing by number. Other text is returned as a name.
 */
export function pickPlayer(stats: Stats | undefined, typed: string): string | undefined {
  const players = /^(0|[1-9]\d*)$/.test(typed) ? (stats?.players() ?? []) : [];
  if (players.length === 0 || !hasNumbers(players)) return typed;
  return players[Number(typed) - 1]?.name ?? (typed.length > 1 ? typed : undefined);
}
