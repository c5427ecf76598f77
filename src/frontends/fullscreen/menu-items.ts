import type { Game, Preset } from '../../games/game.ts';
import type { RawOptions } from '../../games/options.ts';
import { capitalise } from '../../games/text.ts';
import { textPrompt } from './shortcuts.ts';
import type { Action } from './ui-state.ts';

/** One way to start a game from the start screen. */
export interface MenuItem {
  readonly name: string;
  readonly about: string;
  readonly settings: RawOptions;
  readonly act: Action;
}

/** The modes that go with any level. Any others are listed as items. */
export function modesForLevels({
  info: { levels = [], presets: modes = [], levelsStandAlone },
}: Game): readonly Preset[] {
  return levels.length > 0 && !levelsStandAlone ? modes : [];
}

/** A game's levels, in the chosen mode; or the game itself, then its levels and its modes. */
export function menuItems(game: Game, chosen: Preset | undefined): MenuItem[] {
  const { id, summary, levels = [], presets: modes = [] } = game.info;
  const levelItems = levels.map((about, at) => ({
    name: `Level ${at + 1}`,
    about,
    settings: { ...chosen?.settings, level: `${at + 1}` },
    act: starting(`${id} ${at + 1}`, chosen),
  }));
  if (levels.length > 0 && !game.info.levelsStandAlone) return levelItems;
  return [
    { name: 'Play', about: summary, settings: {}, act: id },
    ...levelItems,
    ...modes.map((mode) => ({
      name: capitalise(mode.word),
      about: mode.about,
      settings: mode.settings,
      act: starting(id, mode),
    })),
  ];
}

function starting(line: string, mode: Preset | undefined): Action {
  if (!mode) return line;
  if (mode.argument === undefined) return `${line} ${mode.word}`;
  const usual = mode.settings[mode.argument] ?? '';
  return textPrompt(capitalise(mode.argument), `${line} ${mode.word} `, usual);
}
