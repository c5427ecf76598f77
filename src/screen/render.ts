import picocolors from 'picocolors';
import {
  CONTROL_CODES,
  escapeControlCodes,
  plainText,
  type Span,
  type StyledLine,
  spansOf,
} from './text.ts';

const ANSI_NAMES = {
  red: 'red',
  yellow: 'yellow',
  green: 'green',
  cyan: 'cyan',
  blue: 'blueBright',
  purple: 'magenta',
  // The terminal's default colour, since true white is lost on a light background.
  white: 'reset',
  orange: 'redBright',
  grey: 'gray',
} as const;

const BACKGROUND_NAMES = {
  red: 'bgRed',
  yellow: 'bgYellow',
  green: 'bgGreen',
  cyan: 'bgCyan',
  blue: 'bgBlueBright',
  purple: 'bgMagenta',
} as const;

/** Lines as text to print, each with a line end and no trailing spaces. */
export function render(lines: readonly StyledLine[], colour: boolean): string {
  if (!colour) {
    let text = '';
    for (const line of lines) text += `${escapeControlCodes(plainText(line)).trimEnd()}\n`;
    return text;
  }
  const ansi = picocolors.createColors(true);
  const formatSpan = (span: Span): string => {
    const whole = escapeControlCodes(span.text);
    const text = span.solid ? whole : whole.trimEnd();
    if (text === '') return whole;
    // White is a reset, which would cancel the bold or the background around it.
    const colour =
      (span.bold || span.background) && span.colour === 'white' ? undefined : span.colour;
    const coloured = colour === undefined ? text : ansi[ANSI_NAMES[colour]](text);
    const backed = span.background ? ansi[BACKGROUND_NAMES[span.background]](coloured) : coloured;
    const filled = span.solid ? ansi.inverse(backed) : backed;
    return (span.bold ? ansi.bold(filled) : filled) + whole.slice(text.length);
  };
  return lines.map((line) => `${spansOf(line).map(formatSpan).join('').trimEnd()}\n`).join('');
}

/** A value as one line of JSON. The control codes that JSON lets through are escaped as well. */
export function jsonLine(value: unknown): string {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(CONTROL_CODES, escaped)}\n`;
}

/** Values of `TERM` whose terminals read an OSC code. Others, such as Emacs's, would print it. */
const READS_OSC =
  /^(alacritty|contour|foot|gnome|konsole|mintty|rxvt|screen|st|tmux|vte|wezterm|xterm)\b/;

/**
 * The code that copies text to the clipboard (OSC 52), or nothing for a terminal that cannot take
 * it. Terminals do not confirm it. Those of Windows set no `TERM`.
 */
export function copyCode(text: string, term: string | undefined): string {
  if (term && !READS_OSC.test(term)) return '';
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}
