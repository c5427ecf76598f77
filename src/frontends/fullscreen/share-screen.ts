import { type Box, rowOf } from '../../screen/box.ts';
import { label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import type { Layer } from './ui-state.ts';

const ADVICE = 'Copied, if your terminal allows it. You can also select it. Esc goes back.';

/** The lines stand alone at the left edge, since a frame or a board would be copied with them. */
export function shareLayer(text: string, area: Box): Layer {
  return {
    name: 'share',
    caret: rowOf(area, 2),
    controls: [],
    buttons: [{ id: 'close', box: { ...area, width: 0 }, key: 'enter', act: { kind: 'close' } }],
    draw(canvas) {
      canvas.fill(area, 'night');
      label(canvas, area, ADVICE, { foreground: 'dim' });
      for (const [row, line] of wrap(text, area.width).entries())
        label(canvas, rowOf(area, row + 2), line);
    },
  };
}
