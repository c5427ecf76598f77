import type { World } from '../../io/world.ts';
import type { Neutral, Shade, ThemeColour } from '../../screen/paint.ts';
import type { Colour } from '../../screen/text.ts';

/** How many colours a terminal has. */
export type ColourDepth = 'true' | 256 | 16 | 'none';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Each paint in full, and its number among the 16. They differ in lightness as well as in hue. */
const PAINTS: Readonly<Record<Colour | Neutral, readonly [rgb: number, basic: number]>> = {
  red: [0xe8492f, 9],
  yellow: [0xffdb3d, 11],
  green: [0x1fb888, 2],
  cyan: [0x96e6ff, 14],
  blue: [0x3a6ff5, 12],
  purple: [0xc98af0, 13],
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

/** What each shade is mixed with, and how much of that it takes. */
const SHADES: Readonly<Record<Shade, readonly [rgb: number, share: number]>> = {
  light: [0xffffff, 0.62],
  dark: [0x12141c, 0.4],
  faint: [0x12141c, 0.76],
};

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

export function detectColourDepth(env: World['env']): ColourDepth {
  const { COLORTERM = '', TERM = '', TERM_PROGRAM = '', FORCE_COLOR, WT_SESSION } = env;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || FORCE_COLOR === '3') return 'true';
  if (/direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot/.test(TERM)) return 'true';
  // Inside tmux or screen, the variables of the terminal around it say nothing.
  const nested = /^(tmux|screen)/.test(TERM);
  if (!nested && (WT_SESSION || /^(iTerm\.app|vscode|WezTerm)$/.test(TERM_PROGRAM))) return 'true';
  return TERM.includes('256') || FORCE_COLOR === '2' ? 256 : 16;
}

/** The parameters of the escape code that sets a paint as the foreground or the background. */
export function sgrCode(
  paint: ThemeColour,
  layer: 'foreground' | 'background',
  depth: ColourDepth,
): string {
  const base = layer === 'foreground' ? 30 : 40;
  if (depth === 'none') return layer === 'background' && isLit(paint) ? '7' : '27';
  if (depth === 'true') return `${base + 8};2;${rgbOf(paint).join(';')}`;
  if (depth === 256) return `${base + 8};5;${nearestOf256(rgbOf(paint))}`;
  const basic = basicOf(paint);
  return String(basic < 8 ? base + basic : base + 52 + basic);
}

export function rgbOf(paint: ThemeColour): Rgb {
  const [name, shade] = partsOf(paint);
  const [other, share] = shade ? SHADES[shade] : [0, 0];
  const mixed = (shift: number): number =>
    Math.round(((PAINTS[name][0] >> shift) & 255) * (1 - share) + ((other >> shift) & 255) * share);
  return [mixed(16), mixed(8), mixed(0)];
}

function isLit(paint: ThemeColour): boolean {
  return paint === 'accent' || paint.endsWith('.light');
}

function basicOf(paint: ThemeColour): number {
  const [name, shade] = partsOf(paint);
  const [, basic] = PAINTS[name];
  return shade ? { light: 15, dark: basic > 8 ? basic - 8 : basic, faint: 0 }[shade] : basic;
}

/** The 256 end with a cube of 6x6x6 colours and a ramp of 24 greys. */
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

function partsOf(paint: ThemeColour): [Colour | Neutral, Shade?] {
  return paint.split('.') as [Colour | Neutral, Shade?];
}
