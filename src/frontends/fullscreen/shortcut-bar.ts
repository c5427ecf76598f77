import { boxAt, type Size } from '../../screen/box.ts';
import type { Control, Layer, Shortcut } from './ui-state.ts';

const KEY_NAMES: Readonly<Record<string, string>> = { escape: 'Esc', enter: 'Enter' };

/** The bottom row. It shows the shortcuts that More does not, and answers to the keys of all. */
export function barLayer(shortcuts: readonly Shortcut[], { width, height }: Size): Layer {
  let x = 0;
  const entries = shortcuts.map(({ key, word, act, about }) => {
    const name = KEY_NAMES[key] ?? key;
    const box = boxAt(x, height - 1, about === undefined ? name.length + word.length + 3 : 0);
    x += box.width;
    return { name, word, button: { id: `bar ${key}`, box, act, key } satisfies Control };
  });
  return {
    name: 'bar',
    controls: [],
    buttons: entries.map(({ button }) => button),
    draw(canvas, pointed) {
      canvas.fill(boxAt(0, height - 1, width), 'panel');
      for (const { name, word, button } of entries.filter((entry) => entry.button.box.width > 0)) {
        const lit =
          button.id === pointed ? ({ foreground: 'night', background: 'accent' } as const) : {};
        const after = canvas.write(button.box, ` ${name}`, {
          foreground: 'accent',
          bold: true,
          ...lit,
        });
        canvas.write({ x: after, y: button.box.y }, ` ${word} `, lit);
      }
    },
  };
}
