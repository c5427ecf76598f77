import { GAMES } from '../../src/games/registry.ts';

/** Every level and mode of every game. A mode is played small where the game has a size. */
export const GAME_VARIANTS = GAMES.flatMap((game) => {
  const small = game.info.options.some(({ name }) => name === 'size') ? { size: '5x6' } : {};
  const levels = (game.info.levels ?? []).map((_, at) => ({ level: String(at + 1) }));
  const modes = (game.info.presets ?? []).map(({ settings }) => ({ ...small, ...settings }));
  return [...(levels.length > 0 ? levels : [{}]), ...modes].map((settings) => ({
    name: [game.info.id, ...flagsOf(settings)].join(' '),
    game,
    settings,
  }));
});

export function flagsOf(settings) {
  return Object.entries(settings).flatMap(([name, value]) =>
    value === 'yes' ? [`--${name}`] : [`--${name}`, value],
  );
}
