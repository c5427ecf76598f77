// The full screen's name prompt, and its list of the players.
import { normalizeName } from '../../base/format.ts';
import { GUEST } from '../../games/options.ts';
import { boxAt, inset, rowOf } from '../../screen/box.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import { COLUMNS, lineWidth } from '../../screen/text.ts';
import type { Session } from '../../session/session.ts';
import { choicesView, describeGreeting, describePlayers } from '../text/players.ts';
import { guideFor, MESSAGE_ROWS } from './game-screen.ts';
import { drawLogo, LOGO_ROWS } from './logo.ts';
import { textPrompt } from './shortcuts.ts';
import type { InputDialog, Layer, RenderContext, Shortcut, UiState } from './ui-state.ts';
import { wrapToBox } from './widgets.ts';

/** Keeps the name question open until the player answers. */
export function withNameQuestion(ui: UiState, { stage, lastPlayer }: Session): UiState {
  if (stage !== 'name' || ui.dialogs.length > 0) return ui;
  return { ...ui, dialogs: [textPrompt('What is your name?', '', lastPlayer ?? GUEST)] };
}

export function nameShortcuts({ text }: InputDialog): Shortcut[] {
  return [
    { key: 'enter', word: 'OK', act: text },
    { key: 'escape', word: 'Exit', act: 'x' },
  ];
}

/** What stands above and below the question, which is in the middle of the window. */
export function nameLayer({ session, size, ui, pixels, players }: RenderContext): Layer {
  const middle = Math.floor((size.height - 1) / 2);
  const below = boxAt(2, middle + 3, size.width - 4, 1);
  const pick = players?.().length ? ', pick one with Tab or a click,' : ',';
  const usual = `Type a name${pick} or press Enter for ${session.lastPlayer ?? 'a guest'}.`;
  const note = ui.message || usual;
  return {
    name: 'welcome',
    controls: [],
    draw(canvas) {
      drawLogo(canvas, boxAt(0, middle - 10, size.width, LOGO_ROWS + 1), pixels);
      const greeting = describeGreeting(session);
      label(canvas, boxAt(0, middle - 4, size.width), greeting, { bold: true }, 'centre');
      const foreground = ui.refused ? 'orange' : 'dim';
      for (const [row, text] of wrapToBox(note ?? '', below).entries())
        label(canvas, rowOf(below, row), text, { foreground }, 'centre');
    },
  };
}

/** Under a question that asks for a name: the players, each of whom can be picked. */
export function withPlayerList(
  question: Layer,
  dialog: InputDialog,
  context: RenderContext,
): Layer {
  const { session, size } = context;
  const players =
    session.stage === 'name' || dialog.prefix === 'name ' ? (context.players?.() ?? []) : [];
  if (players.length === 0) return question;
  const top = Math.floor((size.height - 1) / 2) + 5;
  const rows = Math.min(players.length, size.height - top - 2);
  const { heading, lines, shown, columnWidths } = choicesView(players, size.width - 4, rows);
  const width = Math.max(lineWidth(heading), ...lines.map(lineWidth));
  const box = boxAt(Math.max(0, Math.floor((size.width - width) / 2)), top, width, rows + 1);
  const buttons = shown.map(({ name }, at) => {
    const column = Math.floor(at / rows);
    const x = box.x + columnWidths.slice(0, column).reduce((a, b) => a + b, 0);
    const cell = boxAt(
      x,
      box.y + 1 + (at % rows),
      Math.min(columnWidths[column] ?? 0, box.x + width - x),
    );
    return { id: `player ${at}`, name, box: cell, act: dialog.prefix + name };
  });
  return {
    ...question,
    buttons,
    completions: [...new Set([...shown, ...players])].map(({ name }) => name),
    draw(canvas, pointed) {
      question.draw(canvas, pointed);
      canvas.fill(inset(box, -1, 0), 'night');
      label(canvas, box, heading, { foreground: 'dim' });
      for (const [row, line] of lines.entries()) drawLine(canvas, rowOf(box, row + 1), line);
      for (const { id, name, box: cell } of buttons)
        if (id === pointed || name === dialog.text)
          canvas.write({ x: cell.x - 1, y: cell.y }, '▶', { foreground: 'accent' });
    },
  };
}

/** A run that opens in a game skips the list of players, so its first message names them. */
export function withPreviousPlayers(ui: UiState, { session, players }: RenderContext): UiState {
  const all = session.stage === 'game' ? (players?.() ?? []) : [];
  const hasOthers = all.some(({ name }) => normalizeName(name) !== normalizeName(session.player));
  if (!hasOthers || !session.round) return ui;
  const listed = describePlayers(all, MESSAGE_ROWS);
  const withGuide = `${listed} ${guideFor(session.round)}`.trim();
  const fits = wrap(withGuide, COLUMNS - 2).length <= MESSAGE_ROWS;
  return { ...ui, message: ui.message ?? (fits ? withGuide : listed) };
}
