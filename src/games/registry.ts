import { colourcode } from './colourcode/game.ts';
import type { Game } from './game.ts';
import { gridmatch } from './gridmatch/game.ts';
import { memory } from './memory/game.ts';

/** Every game, in the order of the menu. Only scenes.ts names them too. */
export const GAMES: readonly Game[] = [gridmatch, colourcode, memory];

export function findGame(word: string): Game | undefined {
  const name = word.toLowerCase();
  return GAMES.find(({ info }) => info.id === name || info.aliases?.includes(name));
}
