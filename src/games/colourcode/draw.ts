import { sideBySide } from '../../screen/layout.ts';
import { COLUMNS, type Span, type Style, type StyledLine, spansOf } from '../../screen/text.ts';
import { CLEAR, cellAt, HALF_SIZE, type Picture, SIZE } from './picture.ts';
import { colourOf, INKS, type Ink } from './tiles.ts';

/** Stands in for a cell that differs from the target. */
export const MARK = 'X';

/** The same at half height, where it has no ink's colour. */
export const HALF_MARK = '█';

export const GAP = 2;
const MAX_IN_A_ROW = Math.floor((COLUMNS + GAP) / (SIZE + GAP));

export interface PictureStyle {
  /** A space between cells makes a picture square, where there is room for it. */
  readonly wide?: boolean;
  /** Ink fills its cells with colour, as the half blocks of a small tile do. */
  readonly solid?: boolean;
  /** Two rows of cells share each row of half blocks. Only colour then tells the inks apart. */
  readonly half?: boolean;
  /** Cells that differ from this picture are marked. */
  readonly against?: Picture;
  /** Laid over every cell's own style. */
  readonly style?: Style;
}

export function drawPicture(
  picture: Picture,
  { wide, solid, half, against, style }: PictureStyle = {},
): StyledLine[] {
  if (half) return drawHalfHeight(picture, { against, style });
  return picture.map((cells, row) => {
    const shownAt = (column: number): string => {
      const cell = cells.charAt(column);
      return against && cell !== cellAt(against, row, column) ? MARK : cell;
    };
    // One span for each run of a symbol, so that fewer colour codes are written.
    const runs: Span[] = [];
    for (let start = 0, end = 1; start < cells.length; start = end++) {
      const symbol = shownAt(start);
      while (end < cells.length && shownAt(end) === symbol) end++;
      const text = (wide ? `${symbol} ` : symbol).repeat(end - start);
      const { colour, bold } = styleOf(symbol);
      runs.push({ text, colour, bold, solid: solid && !!colourOf(symbol), ...style });
    }
    return runs;
  });
}

function drawHalfHeight(picture: Picture, { against, style }: PictureStyle): StyledLine[] {
  const shownAt = (row: number, column: number): string => {
    const cell = cellAt(picture, row, column);
    return against && cell !== cellAt(against, row, column) ? MARK : cell;
  };
  return Array.from({ length: HALF_SIZE }, (_, row) =>
    Array.from({ length: SIZE }, (_, column) => ({
      ...halfBlock(shownAt(2 * row, column), shownAt(2 * row + 1, column)),
      ...style,
    })),
  );
}

/** Of two inks, one is the background. A mark never is, since it has the terminal's own text colour. */
function halfBlock(upper: string, lower: string): Span {
  const isLowerInFront = upper === CLEAR || lower === MARK;
  const [front, back] = isLowerInFront ? [lower, upper] : [upper, lower];
  const { colour } = styleOf(front);
  if (front === back || back === CLEAR) return { text: halves(upper, lower, true), colour };
  return { text: isLowerInFront ? '▄' : '▀', colour, background: INKS[back as Ink] };
}

/** One character for two cells of a tile, one above the other. */
export function halves(upper: string, lower: string, pixels = false): string {
  if (upper === lower) return pixels && upper !== CLEAR ? '█' : upper;
  if (upper === CLEAR) return pixels ? '▄' : '_';
  return pixels ? '▀' : '"';
}

/** A picture in a frame, with a title in its top edge. */
export function drawFramed(title: string, picture: Picture, look: PictureStyle = {}): StyledLine[] {
  const margin = look.wide ? ' ' : '';
  const inside = look.wide ? 2 * SIZE + 1 : SIZE;
  const rest = '-'.repeat(Math.max(0, inside - title.length - 3));
  return [
    ['+- ', { text: title, bold: true }, ` ${rest}+`],
    ...drawPicture(picture, look).map((row) => [`|${margin}`, ...spansOf(row), '|']),
    `+${'-'.repeat(inside)}+`,
  ];
}

/** Lays blocks out in as few rows as possible, with about the same number in each. */
export function wrapPictures(
  blocks: readonly (readonly StyledLine[])[],
  most = MAX_IN_A_ROW,
): StyledLine[] {
  const rows = Math.ceil(blocks.length / most);
  const across = Math.ceil(blocks.length / rows);
  return Array.from({ length: rows }, (_, row) => [
    ...(row > 0 ? [''] : []),
    ...sideBySide(blocks.slice(row * across, (row + 1) * across), GAP),
  ]).flat();
}

function styleOf(symbol: string): Style {
  if (symbol === MARK) return { colour: 'white', bold: true };
  return { colour: symbol === CLEAR ? 'grey' : colourOf(symbol) };
}
