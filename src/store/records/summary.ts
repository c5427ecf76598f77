import { addToProgress, createProgress } from './progress.ts';
import type { RecordSummary, RecordsEntry } from './record.ts';
import { createPlayerMap, createResumeMatcher, type PlayerStats } from './stats.ts';

export type PlayerSummary = Pick<PlayerStats, 'name' | 'games' | 'won' | 'recency' | 'progress'>;

/** Only what the welcome and the home screen say. Every start waits for it, so it is kept light. */
export interface PlayerSummaries {
  add(entry: RecordSummary | RecordsEntry): void;
  players(): PlayerSummary[];
  find(name: string): PlayerSummary | undefined;
}

export function createSummaries(): PlayerSummaries {
  const { getOrAdd, players, find } = createPlayerMap((name) => ({
    name,
    games: 0,
    won: 0,
    recency: 0,
    progress: createProgress(),
  }));
  const findReplaced = createResumeMatcher();
  let entries = 0;
  return {
    add(entry) {
      const player = getOrAdd(entry.name);
      player.recency = ++entries;
      player.games += 'earlier' in entry ? entry.earlier : 1;
      if ('seed' in entry && findReplaced(player, entry) !== undefined) player.games--;
      if ('seed' in entry) addToProgress(player.progress, entry);
      if ('result' in entry && entry.result === 'won') player.won++;
    },
    players,
    find,
  };
}
