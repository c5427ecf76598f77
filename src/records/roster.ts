import { nameKey } from '../base/words.ts';

/** One `T` for each player, however their name is spelled. */
export interface Roster<T> {
  /** The player of this name, who is added if new. */
  enrol(name: string): T;
  find(name: string): T | undefined;
  /** In the order that they were added. */
  players(): T[];
}

export function emptyRoster<T>(newPlayer: (name: string) => T): Roster<T> {
  const players = new Map<string, T>();
  // Folding a name costs more than all the rest of counting a game.
  const spellings = new Map<string, T>();
  return {
    enrol(name) {
      const known = spellings.get(name);
      if (known) return known;
      const key = nameKey(name);
      const player = players.get(key) ?? newPlayer(name);
      players.set(key, player);
      spellings.set(name, player);
      return player;
    },
    find: (name) => players.get(nameKey(name.trim())),
    players: () => [...players.values()],
  };
}
