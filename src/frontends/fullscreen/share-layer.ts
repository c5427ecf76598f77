// A card, shown so that it can be selected.
import { type Box, rowOf } from '../../screen/box.ts';
import { graphemes } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { escapeControlCodes, lineWidth } from '../../screen/text.ts';
import type { Layer } from './ui-state.ts';

const ADVICE = 'Copied, if your terminal allows it. You can also select it. Esc goes back.';
const FIRST_ROW = 2;

/** The lines stand alone at the left edge, since a frame or a board would be copied with them. */
export function shareLayer(card: string, area: Box): Layer {
  let next = area.y + FIRST_ROW;
  const lines = card.split('\n').map((line) => {
    const text = escapeControlCodes(line);
    const [y, rows] = [next, breakAt(area.width, text)];
    next += rows.length;
    return { y, text, rows };
  });
  return {
    name: 'share',
    caret: rowOf(area, FIRST_ROW),
    controls: [],
    buttons: [{ id: 'close', box: { ...area, width: 0 }, key: 'enter', act: { kind: 'close' } }],
    longLines: lines.filter(({ rows }) => rows.length > 1),
    draw(canvas) {
      canvas.fill(area, 'night');
      label(canvas, area, ADVICE, { foreground: 'dim' });
      for (const [at, text] of lines.flatMap(({ rows }) => rows).entries())
        label(canvas, rowOf(area, FIRST_ROW + at), text);
    },
  };
}

/** Breaks a line at the edge of the window, as a terminal does. */
function breakAt(width: number, line: string): string[] {
  const rows = [''];
  for (const character of graphemes(line)) {
    const longer = rows.at(-1) + character;
    if (lineWidth(longer) > width) rows.push(character);
    else rows[rows.length - 1] = longer;
  }
  return rows;
}
