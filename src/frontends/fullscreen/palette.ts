import type { Neutral, Shade, ThemeColour } from '../../screen/paint.ts';
import type { Colour } from '../../screen/text.ts';

/** Bits a colour, as Node reports them: 24, 8, or fewer for the basic 16 colours. */
export type ColourDepth = number | 'none';

export type Rgb = readonly [red: number, green: number, blue: number];

/**
 * Each colour as RGB, and its number among the 16. Colours differ in lightness as well as hue, and
 * each keeps its hue when it is rounded to the 256.
 */
const PALETTE: Readonly<Record<Colour | Neutral, readonly [rgb: number, basic: number]>> = {
  red: [0xf02e2e, 9],
  yellow: [0xffe12b, 11],
  green: [0x22c52e, 2],
  cyan: [0x6ffafa, 14],
  blue: [0x3a6ff5, 12],
  purple: [0xc98af0, 5],
  white: [0xf4f1ea, 7],
  orange: [0xf59a23, 3],
  grey: [0x8990a6, 8],
  night: [0x12141c, 0],
  panel: [0x1f2330, 0],
  glass: [0x2d3243, 8],
  line: [0x4a526b, 8],
  dim: [0x9aa2ba, 7],
  text: [0xe9ebf2, 15],
  accent: [0xffc857, 11],
  card: [0x3d4382, 4],
  weave: [0x565ea8, 12],
};

/** The colour that each shade is mixed with, and the share of that colour. */
const SHADES: Readonly<Record<Shade, readonly [rgb: number, share: number]>> = {
  light: [0xffffff, 0.62],
  dark: [0x12141c, 0.4],
  faint: [0x12141c, 0.76],
};

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The parameters of the escape code that sets a colour as the foreground or the background. */
export function sgrCode(
  colour: ThemeColour,
  layer: 'foreground' | 'background',
  depth: ColourDepth,
): string {
  const base = layer === 'foreground' ? 30 : 40;
  if (depth === 'none') return layer === 'background' && isHighlight(colour) ? '7' : '27';
  if (depth === 24) return `${base + 8};2;${rgbOf(colour).join(';')}`;
  if (depth === 8) return `${base + 8};5;${nearestOf256(rgbOf(colour))}`;
  const basic = nearestOf16(colour);
  return String(basic < 8 ? base + basic : base + 52 + basic);
}

export function rgbOf(colour: ThemeColour): Rgb {
  const [name, shade] = splitShade(colour);
  const [other, share] = shade ? SHADES[shade] : [0, 0];
  const mixed = (shift: number): number =>
    Math.round(
      ((PALETTE[name][0] >> shift) & 255) * (1 - share) + ((other >> shift) & 255) * share,
    );
  return [mixed(16), mixed(8), mixed(0)];
}

function isHighlight(colour: ThemeColour): boolean {
  return colour === 'accent' || colour.endsWith('.light');
}

function nearestOf16(colour: ThemeColour): number {
  const [name, shade] = splitShade(colour);
  const [, basic] = PALETTE[name];
  return shade ? { light: 15, dark: basic > 8 ? basic - 8 : basic, faint: 0 }[shade] : basic;
}

/** The 256-colour palette ends with a cube of 6x6x6 colours and a ramp of 24 greys. */
function nearestOf256(rgb: Rgb): number {
  const step = (value: number): number =>
    value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40);
  const steps = rgb.map(step);
  const grey = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  const error = (level: (channel: number) => number): number =>
    rgb.reduce((total, value, channel) => total + (value - level(channel)) ** 2, 0);
  return error(() => 8 + 10 * grey) < error((channel) => CUBE_LEVELS[steps[channel] ?? 0] ?? 0)
    ? 232 + grey
    : 16 + steps.reduce((index, next) => 6 * index + next, 0);
}

function splitShade(colour: ThemeColour): [Colour | Neutral, Shade?] {
  return colour.split('.') as [Colour | Neutral, Shade?];
}
