import { type Box, boxAt, centred, inset, rowOf } from '../../screen/box.ts';
import { graphemes } from '../../screen/canvas.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { lineWidth } from '../../screen/text.ts';
import { shortcutsFor } from './shortcuts.ts';
import type {
  Control,
  Dialog,
  InputDialog,
  Layer,
  RenderContext,
  Shortcut,
  TextDialog,
} from './ui-state.ts';
import { drawWindow } from './widgets.ts';

const CLOSE = { kind: 'close' } as const;
const WHEEL_ROWS = 3;

/** A dialog, and what the bar offers while it is open. */
export function dialogLayer(dialog: Dialog, context: RenderContext): [Layer, Shortcut[]] {
  const room = boxAt(0, 0, context.size.width, context.size.height - 1);
  const close: Shortcut = { key: 'escape', word: 'Close', act: CLOSE };
  const leave = shortcutsFor(context.session).filter(({ act }) => act === 'x');
  switch (dialog.kind) {
    case 'sheet':
      return [sheetLayer(dialog, room), [...(dialog.offer ? [dialog.offer] : []), close, ...leave]];
    case 'commands':
      return [commandsLayer(context, room), [close, ...leave]];
    case 'field': {
      const line = dialog.prefix + (dialog.text.trim() || dialog.defaultValue);
      const confirm = { key: 'enter', word: 'OK', act: line === '' ? CLOSE : line };
      return [fieldLayer(dialog, room), [confirm, { ...close, word: 'Cancel' }]];
    }
  }
}

function sheetLayer({ title, lines, top: wanted }: TextDialog, room: Box): Layer {
  const widest = lines.reduce((most: number, line) => Math.max(most, lineWidth(line)), 30);
  const width = Math.min(room.width, widest + 4);
  const box = centred({ width, height: Math.min(room.height, lines.length + 2) }, room);
  const page = inset(box, Math.max(0, Math.floor((width - widest) / 2)), 1);
  const hidden = lines.length - page.height;
  const top = Math.min(wanted, hidden);

  const scroll = (key: string, by: number, at = boxAt(0, 0, 0)): Control => ({
    id: key,
    key,
    box: at,
    act: { kind: 'scroll', top: Math.max(0, Math.min(hidden, top + by)) },
  });
  const arrow = (row: number): Box => boxAt(box.x + width - 10, rowOf(box, row).y, 8);
  const arrows = [
    ...(top > 0 ? [scroll('page-up', 1 - page.height, arrow(0))] : []),
    ...(top < hidden ? [scroll('page-down', page.height - 1, arrow(-1))] : []),
  ];
  const steps = { up: -1, down: 1, 'wheel-up': -WHEEL_ROWS, 'wheel-down': WHEEL_ROWS };
  const keys = Object.entries({ ...steps, home: -hidden, end: hidden });
  const closer = { id: 'close', box: boxAt(0, 0, 0), key: 'enter', act: CLOSE };

  return {
    name: 'sheet',
    controls: [],
    buttons: [...arrows, ...keys.map(([key, by]) => scroll(key, by)), closer],
    draw(canvas, pointed) {
      drawWindow(canvas, box, title, 'dim');
      for (const [row, line] of lines.slice(top, top + page.height).entries()) {
        drawLine(canvas, rowOf(page, row), line);
      }
      for (const { id, box: at } of arrows) {
        const text = id === 'page-up' ? ' ▲ more ' : ' ▼ more ';
        canvas.write(at, text, id === pointed ? HIGHLIGHT : { foreground: 'accent' });
      }
    },
  };
}

function commandsLayer({ session }: RenderContext, room: Box): Layer {
  const listed = shortcutsFor(session).filter(({ about }) => about !== undefined);
  const box = centred({ width: 46, height: listed.length + 4 }, room);
  const rowAt = (at: number): Box => rowOf(inset(box, 2, 2), at);
  return {
    name: 'commands',
    controls: listed.map(({ key, act }, at) => ({ id: key, key, act, box: rowAt(at) })),
    draw(canvas, pointed) {
      drawWindow(canvas, box, 'More', 'dim');
      for (const [at, { key, word, about = '' }] of listed.entries()) {
        const lit = key === pointed ? HIGHLIGHT : {};
        const { x, y, width } = rowAt(at);
        canvas.write({ x, y }, ` ${key}  `, { foreground: 'accent', bold: true, ...lit });
        canvas.write({ x: x + 4, y }, word.padEnd(9), lit);
        canvas.write({ x: x + 13, y }, about.padEnd(width - 13), { foreground: 'dim', ...lit });
      }
    },
  };
}

function fieldLayer({ title, text, defaultValue }: InputDialog, room: Box): Layer {
  const box = centred({ width: 50, height: 5 }, room);
  const slot = inset(box, 3, 2);
  return {
    name: 'field',
    controls: [],
    draw(canvas) {
      drawWindow(canvas, box, title, 'dim');
      canvas.fill(inset(slot, -1, 0), 'night');
      const shown = graphemes(text);
      while (lineWidth(shown.join('')) >= slot.width) shown.shift();
      const x = canvas.write(slot, shown.join(''), { bold: true });
      canvas.write({ x, y: slot.y }, ' ', HIGHLIGHT);
      if (text === '') label(canvas, inset(slot, 1, 0), defaultValue, { foreground: 'grey' });
    },
  };
}
