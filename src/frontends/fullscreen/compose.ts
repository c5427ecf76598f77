import { boxAt, fits, rowOf, type Size } from '../../screen/box.ts';
import { blankCanvas, type Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import { isForChild } from '../../session/round.ts';
import { visibleRound } from '../../session/session.ts';
import { closedByAnyClick } from './child-screens.ts';
import { controlAt, cursorIn, onPage, terminalCursor } from './cursor.ts';
import { dialogLayer } from './dialogs.ts';
import { layoutGameScreen } from './game-screen.ts';
import { menuLayer } from './menu-screen.ts';
import { nameLayer, nameShortcuts } from './name-screen.ts';
import { layoutReviewScreen } from './review-screen.ts';
import { barLayer } from './shortcut-bar.ts';
import { EXIT, MENU, shortcutsFor, unlistedShortcuts } from './shortcuts.ts';
import type { Control, Layer, RenderContext, Shortcut } from './ui-state.ts';

const SMALLEST: Size = { width: 80, height: 24 };

/** What is on screen at one moment, laid out but not yet drawn. */
export interface Screen {
  /** The layer that takes input. */
  readonly top: Layer;
  /** The game's layer, if a game is showing. */
  readonly board?: Layer;
  /** All that a click or a key can reach. */
  readonly live: readonly Control[];
  /** What the mouse is over, or the cursor is on. */
  readonly pointed?: Control;
  /** True if only the keys of `live`, and those that work the cursor, may do anything. */
  readonly ignoresOtherKeys: boolean;
  /** When the screen will next change without any input. */
  readonly changesAt: number;
  draw(): Canvas;
}

export function composeScreen(context: RenderContext): Screen {
  const { session, size, ui } = context;
  const round = visibleRound(session);
  const table =
    round &&
    (ui.review ? layoutReviewScreen(round, ui.review, context) : layoutGameScreen(round, context));
  const needs = {
    width: Math.max(SMALLEST.width, table?.needs.width ?? 0),
    height: Math.max(SMALLEST.height, table?.needs.height ?? 0),
  };
  const dialog = ui.dialogs.at(-1);
  const forChild = isForChild(round);
  if (!fits(needs, size)) {
    if (dialog?.kind === 'leave') {
      const [question, keys] = dialogLayer(dialog, context);
      return stacked([closedByAnyClick(question, size)], keys, Infinity, context);
    }
    const exits = forChild ? shortcutsFor(session) : round ? [MENU, EXIT] : [EXIT];
    return stacked([tooSmall(needs, size)], exits, Infinity, context);
  }

  const layers = table?.layers ?? [(session.stage === 'name' ? nameLayer : menuLayer)(context)];
  const changesAt = table?.changesAt ?? Infinity;
  const unlisted = ui.review ? [] : unlistedShortcuts(session);
  if (dialog) {
    const [layer, shortcuts] = dialogLayer(dialog, context);
    if (session.stage === 'name' && dialog.kind === 'input')
      return stacked([...layers, layer], nameShortcuts(dialog), changesAt, context);
    const keys = dialog.kind === 'commands' ? [...shortcuts, ...unlisted] : shortcuts;
    const top = forChild ? closedByAnyClick(layer, size) : layer;
    return stacked([...layers, { ...top, dimsBackground: true }], keys, changesAt, context);
  }
  const word = layers.at(-1)?.controls.find(({ other }) => other)?.other?.word;
  const other: Shortcut[] = word ? [{ key: 't', word, act: { kind: 'other' } }] : [];
  return stacked(
    layers,
    [...other, ...(table?.shortcuts ?? shortcutsFor(session)), ...unlisted],
    changesAt,
    context,
  );
}

function stacked(
  layers: readonly Layer[],
  shortcuts: readonly Shortcut[],
  changesAt: number,
  { ui, size, session }: RenderContext,
): Screen {
  const ignoresOtherKeys = isForChild(visibleRound(session));
  const hasCursor = Boolean(layers.at(-1)?.controls.length);
  const bar = barLayer(shortcuts, size, ui.unusedKey && !ignoresOtherKeys, hasCursor);
  const top = layers.at(-1) ?? bar;
  const live = onPage([...top.controls, ...(top.buttons ?? []), ...(bar.buttons ?? [])], ui.page);
  // A layer that appears under a resting mouse starts on its own first control.
  const pointed = ui.pointer?.layer === top.name ? controlAt(live, ui.pointer) : cursorIn(top, ui);
  return {
    top,
    board: layers.find(({ name }) => name === 'board'),
    live,
    pointed,
    ignoresOtherKeys,
    changesAt,
    draw() {
      const canvas = blankCanvas(size);
      for (const layer of layers) {
        if (layer.dimsBackground) canvas.fade();
        layer.draw(canvas, layer === top ? pointed?.id : undefined);
      }
      bar.draw(canvas, pointed?.id);
      const cursor = terminalCursor(top, pointed ?? cursorIn(top, ui));
      return { ...canvas, cursor, longLines: top.longLines };
    },
  };
}

function tooSmall(needs: Size, { width, height }: Size): Layer {
  const words = `This needs a window of ${needs.width}x${needs.height}.\nYours is ${width}x${height}.`;
  const lines = wrap(words, width);
  const box = boxAt(0, Math.max(0, Math.floor((height - lines.length) / 2)), width);
  return {
    name: 'too small',
    controls: [],
    draw(canvas) {
      for (const [row, line] of lines.entries()) label(canvas, rowOf(box, row), line, {}, 'centre');
    },
  };
}
