import { normalizeName } from '../../base/format.ts';

/** One `T` for each player, however their name is spelled. */
export interface PlayerMap<T> {
  /** The player of this name, who is added if new. */
  getOrAdd(name: string): T;
  find(name: string): T | undefined;
  /** In the order that they were added. */
  players(): T[];
}

export function createPlayerMap<T>(newPlayer: (name: string) => T): PlayerMap<T> {
  const players = new Map<string, T>();
  // Folding a name costs more than all the rest of counting a game.
  const spellings = new Map<string, T>();
  return {
    getOrAdd(name) {
      const known = spellings.get(name);
      if (known) return known;
      const key = normalizeName(name);
      const player = players.get(key) ?? newPlayer(name);
      players.set(key, player);
      spellings.set(name, player);
      return player;
    },
    find: (name) => players.get(normalizeName(name.trim())),
    players: () => [...players.values()],
  };
}
