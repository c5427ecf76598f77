import { createProgress, type Progress } from './progress.ts';
import type { PlayerSummaries, PlayerSummary } from './summary.ts';

type PlayerResults = Omit<PlayerSummary, 'progress'> & {
  readonly stars: number;
};

/** More players than any window has room for. */
const MAX_LISTED = 200;

/** All that the welcome and the home screen take from the records. */
export interface Overview {
  /** The player that it was made for, and then the latest to play. */
  readonly players: readonly PlayerResults[];
  /** How many there are, listed or not. */
  readonly playerCount: number;
  /** Whether that player is among them, and that player's progress. */
  readonly hasPlayed: boolean;
  readonly progress: Progress;
}

export function overviewFor(player: string, summaries: PlayerSummaries): Overview {
  const own = summaries.find(player);
  const rank = (one: PlayerSummary): number => (one === own ? Infinity : one.recency);
  const all = summaries.players().sort((a, b) => rank(b) - rank(a));
  return {
    players: all
      .slice(0, MAX_LISTED)
      .map(({ progress, ...player }) => ({ ...player, stars: totalStars(progress) })),
    playerCount: all.length,
    hasPlayed: own !== undefined,
    progress: own?.progress ?? createProgress(),
  };
}

function totalStars({ puzzles }: Progress): number {
  return [...puzzles.values()].flatMap((game) => [...game.values()]).reduce((a, b) => a + b, 0);
}
