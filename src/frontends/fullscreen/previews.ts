import type { Game } from '../../games/game.ts';
import type { RawOptions } from '../../games/options.ts';

/** A sample deal, from which the start screen learns a level's rules and its name in the records. */
export type Previews = (game: Game, settings: RawOptions) => unknown;

/** Each sample is dealt once, since a deal can take longer than a frame. */
export function rememberedPreviews(): Previews {
  const states = new Map<string, unknown>();
  return (game, settings) => {
    const key = JSON.stringify([game.id, settings]);
    if (!states.has(key)) {
      const dealt = game.deal('sample', settings);
      states.set(key, dealt.ok ? dealt.value : undefined);
    }
    return states.get(key);
  };
}
