import { boxAt, type Size } from '../../screen/box.ts';
import { label } from '../../screen/draw.ts';
import type { Control, Layer, Shortcut } from './ui-state.ts';

const KEY_NAMES: Readonly<Record<string, string>> = {
  escape: 'Esc',
  enter: 'Enter',
  left: '◀',
  right: '▶',
};

/** Shown at the right end, on a screen that has a cursor. */
const PICK = { key: 'Enter', word: ' Pick ' };

const NOTE = 'That key does nothing here. Use one of the keys below.';
const FULL_NOTE = 'That key does nothing. Use the arrows and Enter, or press ? for help.';

/**
 * The bottom row, which handles every shortcut's key and shows the shortcuts with no `about`.
 * After a key with no meaning, a note above the row says which keys work.
 */
export function barLayer(
  shortcuts: readonly Shortcut[],
  { width, height }: Size,
  unusedKey = false,
  hasCursor = false,
): Layer {
  let x = 0;
  const entries = shortcuts.map(({ key, word, act, about }) => {
    const name = KEY_NAMES[key] ?? key;
    const box = boxAt(x, height - 1, about === undefined ? name.length + word.length + 3 : 0);
    x += box.width;
    return { name, word, button: { id: `bar ${key}`, box, act, key } satisfies Control };
  });
  const picks = hasCursor && !shortcuts.some(({ key }) => key === 'enter');
  const pickColumn = width - PICK.key.length - PICK.word.length;
  return {
    name: 'bar',
    controls: [],
    buttons: entries.map(({ button }) => button),
    draw(canvas, pointed) {
      canvas.fill(boxAt(0, height - 1, width), 'panel');
      if (picks && x < pickColumn) {
        const at = { x: pickColumn, y: height - 1 };
        const after = canvas.write(at, PICK.key, { foreground: 'accent', bold: true });
        canvas.write({ ...at, x: after }, PICK.word, {});
      }
      if (unusedKey) {
        const note = shortcuts.some(({ key }) => key === '?') ? FULL_NOTE : NOTE;
        canvas.fill(boxAt(0, height - 2, width), 'panel');
        label(canvas, boxAt(1, height - 2, width - 1), note, { foreground: 'orange' });
      }
      for (const { name, word, button } of entries.filter((entry) => entry.button.box.width > 0)) {
        const highlight =
          button.id === pointed ? ({ foreground: 'night', background: 'accent' } as const) : {};
        const after = canvas.write(button.box, ` ${name}`, {
          foreground: 'accent',
          bold: true,
          ...highlight,
        });
        canvas.write({ x: after, y: button.box.y }, ` ${word} `, highlight);
      }
    },
  };
}
