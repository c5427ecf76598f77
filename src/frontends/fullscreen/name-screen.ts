// The full screen's name prompt.
import { GUEST } from '../../games/options.ts';
import { boxAt, rowOf } from '../../screen/box.ts';
import { label } from '../../screen/draw.ts';
import type { Session } from '../../session/session.ts';
import { describeGreeting } from '../text/players.ts';
import { drawLogo, LOGO_ROWS } from './logo.ts';
import { textPrompt } from './shortcuts.ts';
import type { InputDialog, Layer, RenderContext, Shortcut, UiState } from './ui-state.ts';
import { wrapToBox } from './widgets.ts';

/** The question is open for as long as it is not answered. */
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
export function nameLayer({ session, size, ui, pixels }: RenderContext): Layer {
  const middle = Math.floor((size.height - 1) / 2);
  const below = boxAt(2, middle + 4, size.width - 4, 4);
  const usual = `Type a name, or press Enter to play as ${session.lastPlayer ?? 'a guest'}.`;
  const note = ui.refused ? ui.message : usual;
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
