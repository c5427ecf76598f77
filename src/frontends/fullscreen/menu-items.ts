import type { Game, Preset } from '../../games/game.ts';
import type { RawOptions } from '../../games/options.ts';
import { LOWEST_RATING } from '../../games/rating.ts';
import { capitalise } from '../../games/text.ts';
import { type Box, boxAt } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import type { Session } from '../../session/session.ts';
import { textPrompt } from './shortcuts.ts';
import type { Action, Control } from './ui-state.ts';

/** Some controls, and how they are drawn. */
export interface MenuPart {
  readonly controls: readonly Control[];
  draw(canvas: Canvas, pointed: string | undefined): void;
}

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

export function menuItems(game: Game, chosen: Preset | undefined): MenuItem[] {
  const ladder = {
    name: 'Ladder',
    about: 'endless puzzles that follow your rating',
    settings: { rating: `${LOWEST_RATING}` },
    act: `ladder ${game.info.id}`,
  };
  return [...freePlayItems(game, chosen), ...(game.ladder ? [ladder] : [])];
}

/** A game's levels, in the chosen mode; or the game itself, then its levels and its modes. */
function freePlayItems(game: Game, chosen: Preset | undefined): MenuItem[] {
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

/** The game's next puzzle of the course, if one is left. */
export function courseItem(game: Game, { home }: Session): MenuItem | undefined {
  const puzzle = home?.nextPuzzles?.find((next) => next.game === game)?.puzzle;
  if (!puzzle) return undefined;
  const about = `puzzle ${puzzle.number}: ${puzzle.name ?? puzzle.chapter.title}`;
  return { name: 'Course', about, settings: puzzle.settings, act: `course ${game.info.id}` };
}

function starting(line: string, mode: Preset | undefined): Action {
  if (!mode) return line;
  if (mode.argument === undefined) return `${line} ${mode.word}`;
  const usual = mode.settings[mode.argument] ?? '';
  return textPrompt(capitalise(mode.argument.replace('-', ' ')), `${line} ${mode.word} `, usual);
}

export function drawItem(
  canvas: Canvas,
  row: Box,
  item: Pick<MenuItem, 'name' | 'about'>,
  best: string | undefined,
  lit: boolean,
): void {
  const pen = lit ? HIGHLIGHT : {};
  if (lit) canvas.fill(row, 'accent');
  label(canvas, row, ` ${lit ? '▶' : ' '} ${item.name}`, { bold: true, ...pen });
  const record = best === undefined ? '' : `★ ${best} `;
  const about = boxAt(row.x + 14, row.y, row.width - 15 - record.length);
  if (about.width < 10) return;
  label(canvas, about, item.about, { foreground: 'dim', ...pen, bold: false });
  label(canvas, row, record, { foreground: 'accent', ...pen }, 'right');
}
