import { COLOURS, type Colour } from './text.ts';

/** `light` is for what is lit up, `dark` for an edge, and `faint` for a tint behind text. */
export type Shade = 'light' | 'dark' | 'faint';

/** The paints that are no game's colour: backgrounds, lines, text, and the back of a card. */
export type Neutral =
  'night' | 'panel' | 'glass' | 'line' | 'dim' | 'text' | 'accent' | 'card' | 'weave';

/** A colour by name. What it looks like is settled last, by what the terminal can show. */
export type Paint = Colour | `${Colour}.${Shade}` | Neutral;

export interface Pen {
  readonly ink?: Paint;
  /** Left out, the paper stays as it is. With no colour, `accent` and `light` are reverse video. */
  readonly paper?: Paint;
  readonly bold?: boolean;
}

/** For whatever is pointed at. */
export const LIT: Pen = { ink: 'night', paper: 'accent', bold: true };

export function faded(paint: Paint): Paint {
  const colour = COLOURS.find((name) => paint.startsWith(name));
  if (colour) return `${colour}.faint`;
  return paint === 'night' || paint === 'panel' ? 'night' : 'panel';
}
