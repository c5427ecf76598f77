import { COLOURS, type Colour } from './text.ts';

/** `light` is for a highlight, `dark` for an edge, and `faint` for a tint behind text. */
export type Shade = 'light' | 'dark' | 'faint';

/** The colours that are no game's colour: backgrounds, lines, text, and the back of a card. */
export type Neutral =
  'night' | 'panel' | 'glass' | 'line' | 'dim' | 'text' | 'accent' | 'card' | 'weave';

/** A colour by name. Its real value is chosen when drawing, by the terminal's colour depth. */
export type ThemeColour = Colour | `${Colour}.${Shade}` | Neutral;

export interface CellStyle {
  readonly foreground?: ThemeColour;
  /**
   * If absent, the cell keeps its background. Without colour, `accent` and `light` are reverse
   * video.
   */
  readonly background?: ThemeColour;
  readonly bold?: boolean;
}

/** The style of whatever is pointed at. */
export const HIGHLIGHT: CellStyle = { foreground: 'night', background: 'accent', bold: true };

export function faded(colour: ThemeColour): ThemeColour {
  const base = COLOURS.find((name) => colour.startsWith(name));
  if (base) return `${base}.faint`;
  return colour === 'night' || colour === 'panel' ? 'night' : 'panel';
}
