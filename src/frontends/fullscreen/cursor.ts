import { type Box, centred, contains, type Point } from '../../screen/box.ts';
import type { Control, Layer, UiState } from './ui-state.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export function onPage(controls: readonly Control[], page: number): Control[] {
  return controls.filter((control) => (control.page ?? page) === page);
}

export function controlAt(controls: readonly Control[], point: Point): Control | undefined {
  return controls.find(({ box }) => contains(box, point));
}

/** The control under the keyboard's cursor, or the nearest control if that has gone. */
export function cursorIn(layer: Layer, { cursors, page }: UiState): Control | undefined {
  const shown = onPage(layer.controls, page);
  const last = cursors[layer.name];
  if (!last) return shown[0];
  return (
    shown.find(({ id }) => id === last.id) ?? minBy(shown, ({ box }) => distance(box, last.box))
  );
}

/** Where a screen reader, which follows the terminal's cursor, should be reading. */
export function terminalCursor(layer: Layer, pointed: Control | undefined): Point | undefined {
  return layer.caret ?? (pointed && centred({ width: 1, height: 1 }, pointed.box));
}

/** The control that an arrow key leads to. Left and right never leave the row. */
export function neighbour(
  controls: readonly Control[],
  { box: from }: Control,
  direction: Direction,
): Control | undefined {
  const sharesRow = (box: Box): boolean =>
    box.y < from.y + from.height && from.y < box.y + box.height;
  const ahead = {
    up: (box: Box) => box.y + box.height <= from.y,
    down: (box: Box) => box.y >= from.y + from.height,
    left: (box: Box) => sharesRow(box) && box.x < from.x,
    right: (box: Box) => sharesRow(box) && box.x > from.x,
  }[direction];
  const rowsAway = (box: Box): number =>
    Math.max(0, box.y - from.y - from.height, from.y - box.y - box.height);
  const candidates = controls.filter(({ box }) => ahead(box));
  const nearestRow = Math.min(...candidates.map(({ box }) => rowsAway(box)));
  return minBy(
    candidates.filter(({ box }) => rowsAway(box) === nearestRow),
    ({ box }) => distance(box, from),
  );
}

/** The distance between centres. A cell is about twice as tall as it is wide. */
function distance(a: Box, b: Box): number {
  const across = a.x + a.width / 2 - (b.x + b.width / 2);
  return Math.hypot(across, 2 * (a.y + a.height / 2 - (b.y + b.height / 2)));
}

function minBy(
  controls: readonly Control[],
  cost: (control: Control) => number,
): Control | undefined {
  return controls.toSorted((a, b) => cost(a) - cost(b))[0];
}
