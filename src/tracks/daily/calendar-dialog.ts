// The calendar, where any day's puzzles can be chosen.

import type { Layer, RenderContext } from '../../frontends/fullscreen/ui-state.ts';
import { drawWindow } from '../../frontends/fullscreen/widgets.ts';
import { starsOn } from '../../ledger/progress.ts';
import { type Box, boxAt, centred, inset, rowOf } from '../../screen/box.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import {
  calendarWeeks,
  dayName,
  dayNumber,
  describeStreaks,
  resultsTable,
  WEEKDAYS,
} from './calendar-text.ts';
import { DAILY } from './puzzles.ts';
import type { Calendar } from './types.ts';

const SIZE = { width: 76, height: 21 };
const MONTH_WIDTH = 5;
const CELL_WIDTH = 9;
/** Below the streak and the weekdays, and below the five weeks of two rows each. */
const WEEKS_ROW = 3;
const DAY_ROW = 14;

export function calendarDialog(calendar: Calendar, area: Box, { session }: RenderContext): Layer {
  const { progress, day, today } = calendar;
  const box = centred(SIZE, area);
  const inside = inset(box, 2, 1);
  const cellAt = (row: number, column: number): Box =>
    boxAt(inside.x + MONTH_WIDTH + column * CELL_WIDTH, inside.y + row, CELL_WIDTH - 1);
  const weeks = calendarWeeks(calendar);
  const cells = weeks.flatMap(({ days }, week) =>
    days.map((id, at) => ({ id, act: `daily ${id}`, box: cellAt(WEEKS_ROW + 1 + 2 * week, at) })),
  );
  return {
    name: DAILY,
    // The cursor starts on the first control.
    controls: cells.toSorted((a, b) => Number(b.id === day) - Number(a.id === day)),
    draw(canvas, pointed) {
      drawWindow(canvas, box, 'The daily', 'dim');
      label(canvas, rowOf(inside, 0), describeStreaks(calendar), { bold: true });
      for (const [at, name] of WEEKDAYS.entries())
        label(canvas, cellAt(WEEKS_ROW - 1, at), ` ${name.slice(0, 3)}`, { foreground: 'dim' });
      for (const [week, { month }] of weeks.entries())
        label(canvas, rowOf(inside, WEEKS_ROW + 1 + 2 * week), month, { foreground: 'dim' });
      for (const { id, box: cell } of cells) {
        const stars = starsOn(progress, id);
        const text = ` ${dayNumber(id)}${stars === undefined ? '' : `  ${stars}★`}`.padEnd(
          cell.width,
        );
        const style = {
          foreground: stars ? 'accent' : 'text',
          background: 'glass',
          bold: id === today,
        } as const;
        canvas.write(cell, text, id === pointed ? HIGHLIGHT : style);
      }
      const shown = cells.find(({ id }) => id === pointed)?.id ?? day;
      label(canvas, rowOf(inside, DAY_ROW), dayName(shown), { bold: true });
      for (const [row, line] of resultsTable(progress, shown, session).entries())
        drawLine(canvas, rowOf(inside, DAY_ROW + 1 + row), line);
    },
  };
}
