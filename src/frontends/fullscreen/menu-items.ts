import type { Game, Preset } from '../../games/game.ts';
import { capitalise } from '../../games/text.ts';
import { type Box, boxAt } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import type { Session } from '../../session/session.ts';
import type { TrackMenuItem } from '../../session/track-text.ts';
import { textPrompt } from './shortcuts.ts';
import type { Action, Control } from './ui-state.ts';

/** Some controls, and how they are drawn. */
export interface MenuPart {
  readonly controls: readonly Control[];
  draw(canvas: Canvas, pointed: string | undefined): void;
}

/** One way to start a game from the start screen. */
export type MenuItem = Omit<TrackMenuItem, 'act'> & { readonly act: Action };

/** The modes that go with any level. Any others are listed as items. */
export function modesForLevels({
  info: { levels = [], presets: modes = [], levelsStandAlone },
}: Game): readonly Preset[] {
  return levels.length > 0 && !levelsStandAlone ? modes : [];
}

/** A game's levels, in the chosen mode; or the game itself, then its levels and its modes. */
export function freePlayItems(game: Game, chosen: Preset | undefined): MenuItem[] {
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

/** What the tracks offer for this game. */
export function trackItems(game: Game, { tracks, home }: Session): MenuItem[] {
  return tracks.flatMap(({ id, text }) => {
    const suggestion = home?.suggestions.find((one) => 'track' in one && one.track === id);
    return (
      text.menuItem?.(game, suggestion && 'facts' in suggestion ? suggestion.facts : undefined) ??
      []
    );
  });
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
