/** A cell of the screen, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export function boxAt(x: number, y: number, width: number, height = 1): Box {
  return { x, y, width, height };
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A box of this size in the middle of another. */
export function centred({ width, height }: Size, room: Box): Box {
  const x = room.x + Math.floor((room.width - width) / 2);
  return boxAt(x, room.y + Math.floor((room.height - height) / 2), width, height);
}

/** A box with a margin taken off each side. A negative margin makes it larger. */
export function inset({ x, y, width, height }: Box, across: number, down: number): Box {
  return boxAt(x + across, y + down, width - 2 * across, height - 2 * down);
}

/** One row of a box. A negative row counts from the bottom. */
export function rowOf({ x, y, width, height }: Box, row: number): Box {
  return boxAt(x, y + (row < 0 ? height + row : row), width);
}

/** The same box in pixels, of which a cell has two, one above the other. */
export function inPixels({ x, y, width, height }: Box): Box {
  return boxAt(x, 2 * y, width, 2 * height);
}

export function fits(size: Size, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}
