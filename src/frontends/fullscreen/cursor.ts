import { type Box, contains, type Point } from '../../screen/box.ts';
import type { Control, Layer, UiState } from './ui-state.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export function onPage(controls: readonly Control[], page: number): Control[] {
  return controls.filter((control) => (control.page ?? page) === page);
}

export function controlAt(controls: readonly Control[], point: Point): Control | undefined {
  return controls.find(({ box }) => contains(box, point));
}

/** Where the keys have the cursor. If that control has gone, it is on the nearest. */
export function cursorIn(layer: Layer, { cursors, page }: UiState): Control | undefined {
  const stops = onPage(layer.controls, page);
  const last = cursors[layer.name];
  if (!last) return stops[0];
  return stops.find(({ id }) => id === last.id) ?? least(stops, ({ box }) => apart(box, last.box));
}

/** The control that an arrow key leads to. Left and right never leave the row. */
export function neighbour(
  stops: readonly Control[],
  { box: from }: Control,
  direction: Direction,
): Control | undefined {
  const level = (box: Box): boolean => box.y < from.y + from.height && from.y < box.y + box.height;
  const ahead = {
    up: (box: Box) => box.y + box.height <= from.y,
    down: (box: Box) => box.y >= from.y + from.height,
    left: (box: Box) => level(box) && box.x < from.x,
    right: (box: Box) => level(box) && box.x > from.x,
  }[direction];
  const rowsAway = (box: Box): number =>
    Math.max(0, box.y - from.y - from.height, from.y - box.y - box.height);
  const candidates = stops.filter(({ box }) => ahead(box));
  const nearestRow = Math.min(...candidates.map(({ box }) => rowsAway(box)));
  return least(
    candidates.filter(({ box }) => rowsAway(box) === nearestRow),
    ({ box }) => apart(box, from),
  );
}

/** A cell is about twice as tall as it is wide. */
function apart(a: Box, b: Box): number {
  const across = a.x + a.width / 2 - (b.x + b.width / 2);
  return Math.hypot(across, 2 * (a.y + a.height / 2 - (b.y + b.height / 2)));
}

function least(
  controls: readonly Control[],
  cost: (control: Control) => number,
): Control | undefined {
  return controls.toSorted((a, b) => cost(a) - cost(b))[0];
}
