export const SIZE = 11;
/** A picture's height on the screen, with two rows of cells to each row of text. */
export const HALF_SIZE = Math.ceil(SIZE / 2);
export const CLEAR = '.';

/** Rows from the top, a character a cell: an ink's symbol, or `CLEAR` where it is see-through. */
export type Picture = readonly string[];

/** Quarter turns, clockwise. */
export const TURNS = [0, 1, 2, 3] as const;
export type Rotation = (typeof TURNS)[number];

export function nextTurn(turn: Rotation): Rotation {
  return ((turn + 1) % TURNS.length) as Rotation;
}

export function buildPicture(cell: (row: number, column: number) => string): Picture {
  const rows: string[] = [];
  for (let row = 0; row < SIZE; row++) {
    const cells: string[] = [];
    for (let column = 0; column < SIZE; column++) cells.push(cell(row, column));
    rows.push(cells.join(''));
  }
  return rows;
}

export function cellAt(picture: Picture, row: number, column: number): string {
  return picture[row]?.[column] ?? CLEAR;
}

/** The picture after a quarter turn clockwise. */
export function rotate(picture: Picture): Picture {
  return buildPicture((row, column) => cellAt(picture, SIZE - 1 - column, row));
}

/** What shows when pictures are stacked, bottom first: in each cell, the topmost ink. */
export function overlay(layers: readonly Picture[]): Picture {
  return buildPicture((row, column) => {
    let shown = CLEAR;
    for (const layer of layers) {
      const cell = cellAt(layer, row, column);
      if (cell !== CLEAR) shown = cell;
    }
    return shown;
  });
}

export function countCells(where: (row: number, column: number) => boolean): number {
  let found = 0;
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) if (where(row, column)) found++;
  }
  return found;
}

/** The number of cells in which two pictures differ. */
export function countDifferences(a: Picture, b: Picture): number {
  return countCells((row, column) => cellAt(a, row, column) !== cellAt(b, row, column));
}
