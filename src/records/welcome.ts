import { count, list } from '../base/words.ts';
import type { EarlierGames, Glance } from './record.ts';
import { emptyRoster } from './roster.ts';
import type { Player } from './tally.ts';

export const NO_PLAYERS = 'There are no previous players.';

const WELCOMED = 5;

export type Visitor = Pick<Player, 'name' | 'games' | 'won' | 'recency'>;

/** Only what the welcome says. Every start waits for it, so it is kept light. */
export interface Roll {
  add(entry: Glance | EarlierGames): void;
  players(): Visitor[];
}

export function emptyRoll(): Roll {
  const { enrol, players } = emptyRoster((name) => ({ name, games: 0, won: 0, recency: 0 }));
  let entries = 0;
  return {
    add(entry) {
      const visitor = enrol(entry.name);
      visitor.recency = ++entries;
      visitor.games += 'earlier' in entry ? entry.earlier : 1;
      if ('result' in entry && entry.result === 'won') visitor.won++;
    },
    players,
  };
}

/** The last few players in a sentence, however many there have been. */
export function previousPlayers(players: readonly Visitor[]): string {
  if (players.length === 0) return NO_PLAYERS;
  const latest = players.toSorted((a, b) => b.recency - a.recency).slice(0, WELCOMED);
  const names = latest.map(
    ({ name, games, won }) => `${name} (${count(games, 'game')}, ${won} won)`,
  );
  const others = players.length > WELCOMED ? [count(players.length - WELCOMED, 'other')] : [];
  return `Previous players: ${list([...names, ...others], 'and')}.`;
}
