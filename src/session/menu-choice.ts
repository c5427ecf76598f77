import { closestMatch } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { Reason } from './reasons.ts';
import type { TokenStream } from './tokenize.ts';

/** The word for a game with none of its presets. */
export const STANDARD_MODE = 'standard';

export interface MenuChoice {
  readonly game: Game;
  readonly settings: RawOptions;
  /** How many words the choice used. */
  readonly used: number;
}

/** The game with this name, or this number in the menu. */
export function gameNamed(games: readonly Game[], typed: string): Game | undefined {
  return games.find(({ info: { id, aliases = [] } }, at) =>
    [String(at + 1), id, ...aliases].includes(typed.toLowerCase()),
  );
}

/** Reads `GAME [LEVEL] [PRESET] [SIZE]`, where the game is its number or its name. */
export function parseChoice(
  games: readonly Game[],
  tokens: TokenStream,
): Result<MenuChoice, Reason> | undefined {
  const [first = ''] = tokens.words;
  const game = gameNamed(games, first);
  if (!game)
    return /^[1-9]\d*$/.test(first) ? err({ kind: 'noSuchGameNumber', typed: first }) : undefined;
  return parseSettings(game, tokens);
}

/** Reads what follows a game's name, which is the first word. */
export function parseSettings(game: Game, tokens: TokenStream): Result<MenuChoice, Reason> {
  const { presets = [] } = game.info;
  let settings: RawOptions = {};
  let level: RawOptions | undefined;
  const hasSize = game.info.options.some(({ name }) => name === 'size');
  let used = 1;
  for (const word of tokens.words.slice(1)) {
    const preset = presets.find((offered) => offered.word === word);
    if (/^\d+$/.test(word) && !level) {
      const parsed = parseLevel(game, word);
      if (!parsed.ok) return parsed;
      level = parsed.value;
    } else if (hasSize && /^\d+x\d+$/.test(word)) {
      settings = { ...settings, size: word };
    } else if (!preset && word !== 'level') {
      const near = closestMatch(
        word,
        presets.map((offered) => offered.word),
      );
      if (near) return err({ kind: 'noSuchPreset', game, typed: word, near });
      break;
    }
    // A typed level overrides the preset's level.
    settings = { ...settings, ...preset?.settings, ...level };
    const argument = tokens.textFrom(++used);
    if (preset?.argument && argument !== '')
      return ok({ game, settings: { ...settings, [preset.argument]: argument }, used: Infinity });
  }
  return ok({ game, settings, used });
}

export function parseLevel(game: Game, word: string): Result<RawOptions, Reason> {
  const exists = game.info.levels?.some((_, at) => word === String(at + 1));
  return exists ? ok({ level: word }) : err({ kind: 'noSuchLevel', game });
}

/** Every choice as a line that could be typed. */
export function menuChoices(games: readonly Game[]): string[] {
  return games.flatMap(({ info: { id, levels = [], presets = [] } }) => [
    id,
    ...levels.map((_, at) => `${id} ${at + 1}`),
    ...presets.map(({ word }) => `${id} ${word}`),
  ]);
}
