import { type Box, boxAt, centred, inset, rowOf } from '../../screen/box.ts';
import { graphemes } from '../../screen/canvas.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { lineWidth } from '../../screen/text.ts';
import { leaveLayer } from './child-screens.ts';
import { withPlayerList } from './name-screen.ts';
import { shareLayer } from './share-layer.ts';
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
/** In a list to choose from, these keys work the cursor. */
const CURSOR_KEYS = ['up', 'down', 'enter'];

/** A dialog, and what the bar offers while it is open. */
export function dialogLayer(dialog: Dialog, context: RenderContext): [Layer, Shortcut[]] {
  const area = boxAt(0, 0, context.size.width, context.size.height - 1);
  const close: Shortcut = { key: 'escape', word: 'Close', act: CLOSE };
  const exit = shortcutsFor(context.session).filter(({ act }) => act === 'x');
  switch (dialog.kind) {
    case 'text':
      return [textLayer(dialog, area), [...(dialog.offer ? [dialog.offer] : []), close, ...exit]];
    case 'page': {
      const layer = context.pageDialogs?.[dialog.track]?.(dialog.page as never, area, context);
      return [layer as Layer, [close, ...exit]];
    }
    case 'share':
      return [shareLayer(dialog.text, area), [close, ...exit]];
    case 'leave':
      return [leaveLayer(dialog, area, context), [{ ...close, word: 'Play on' }]];
    case 'commands':
      return [commandsLayer(context, area), [close, ...exit]];
    case 'input': {
      const answer = dialog.text.trim();
      const line = dialog.prefix + (answer || dialog.defaultValue);
      const act = (answer === '' && dialog.confirmDefault) || line || CLOSE;
      const confirm = { key: 'enter', word: 'OK', act };
      return [
        withPlayerList(inputLayer(dialog, area), dialog, context),
        [confirm, { ...close, word: 'Cancel' }],
      ];
    }
  }
}

function textLayer({ title, lines, top: wanted, picks = [] }: TextDialog, area: Box): Layer {
  const widest = lines.reduce((most: number, line) => Math.max(most, lineWidth(line)), 30);
  const width = Math.min(area.width, widest + 4);
  const box = centred({ width, height: Math.min(area.height, lines.length + 2) }, area);
  const page = inset(box, Math.max(1, Math.floor((width - widest) / 2)), 1);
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
  const closeOnEnter = { id: 'close', box: boxAt(0, 0, 0), key: 'enter', act: CLOSE };
  const buttons = [...arrows, ...keys.map(([key, by]) => scroll(key, by)), closeOnEnter];
  const controls = picks.flatMap((act, at) => {
    const row = lines.length - picks.length + at - top;
    return row >= 0 && row < page.height ? { id: act, act, box: rowOf(page, row) } : [];
  });

  return {
    name: 'text',
    caret: picks.length === 0 ? page : undefined,
    controls,
    buttons: buttons.filter(({ key = '' }) => picks.length === 0 || !CURSOR_KEYS.includes(key)),
    draw(canvas, pointed) {
      drawWindow(canvas, box, title, 'dim');
      for (const [row, line] of lines.slice(top, top + page.height).entries()) {
        drawLine(canvas, rowOf(page, row), line);
      }
      const picked = controls.find(({ id }) => id === pointed);
      if (picked) canvas.write(picked.box, '▶', { foreground: 'accent', bold: true });
      for (const { id, box: at } of arrows) {
        const text = id === 'page-up' ? ' ▲ more ' : ' ▼ more ';
        canvas.write(at, text, id === pointed ? HIGHLIGHT : { foreground: 'accent' });
      }
    },
  };
}

function commandsLayer({ session }: RenderContext, area: Box): Layer {
  const listed = shortcutsFor(session).filter(({ about }) => about !== undefined);
  const box = centred({ width: 46, height: listed.length + 4 }, area);
  const rowAt = (at: number): Box => rowOf(inset(box, 2, 2), at);
  return {
    name: 'commands',
    controls: listed.map(({ key, act }, at) => ({ id: key, key, act, box: rowAt(at) })),
    draw(canvas, pointed) {
      drawWindow(canvas, box, 'More', 'dim');
      for (const [at, { key, word, about = '' }] of listed.entries()) {
        const highlight = key === pointed ? HIGHLIGHT : {};
        const { x, y, width } = rowAt(at);
        canvas.write({ x, y }, ` ${key}  `, { foreground: 'accent', bold: true, ...highlight });
        canvas.write({ x: x + 4, y }, word.padEnd(11), highlight);
        canvas.write({ x: x + 15, y }, about.padEnd(width - 15), {
          foreground: 'dim',
          ...highlight,
        });
      }
    },
  };
}

function inputLayer({ title, text, defaultValue }: InputDialog, area: Box): Layer {
  const box = centred({ width: 50, height: 5 }, area);
  const textBox = inset(box, 3, 2);
  const shown = graphemes(text).slice(-textBox.width);
  while (lineWidth(shown.join('')) >= textBox.width) shown.shift();
  const caret = { x: textBox.x + lineWidth(shown.join('')), y: textBox.y };
  return {
    name: 'input',
    caret,
    controls: [],
    draw(canvas) {
      drawWindow(canvas, box, title, 'dim');
      canvas.fill(inset(textBox, -1, 0), 'night');
      canvas.write(textBox, shown.join(''), { bold: true });
      canvas.write(caret, ' ', HIGHLIGHT);
      if (text === '') label(canvas, inset(textBox, 1, 0), defaultValue, { foreground: 'grey' });
    },
  };
}
