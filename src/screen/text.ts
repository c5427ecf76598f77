import { isAscii, widthOf } from './width.ts';

export const COLUMNS = 80;

/** Characters that move the cursor, change a terminal's state or turn the direction of text. */
export const CONTROL_CODES = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** The first seven are distinct on every colour terminal; grey is for what matters less. */
export const COLOURS = [
  'red',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'white',
  'orange',
  'grey',
] as const;
export type Colour = (typeof COLOURS)[number];

export interface Style {
  readonly colour?: Colour;
  readonly bold?: boolean;
  /** True if the colour is used for the background, and not for the text. */
  readonly solid?: boolean;
  /** The colour behind the text, as in the other half of a half block. */
  readonly background?: Exclude<Colour, 'white' | 'grey' | 'orange'>;
  /** The line that a click here types. */
  readonly target?: string;
}

export interface Span extends Style {
  readonly text: string;
}

/** One row of a screen. A bare string is a row, or a part of one, with no style. */
export type StyledLine = string | readonly (string | Span)[];

export function spansOf(line: StyledLine): Span[] {
  const parts = typeof line === 'string' ? [line] : line;
  return parts.map((part) => (typeof part === 'string' ? { text: part } : part));
}

export function plainText(line: StyledLine): string {
  if (typeof line === 'string') return line;
  let text = '';
  for (const part of line) text += typeof part === 'string' ? part : part.text;
  return text;
}

/** Control codes spelled out (`\t`, `\x1b`), so that a user's text cannot drive a terminal. */
export function escapeControlCodes(text: string): string {
  if (isAscii(text)) return text;
  return text.replace(CONTROL_CODES, (character) => {
    const code = character.charCodeAt(0).toString(16).padStart(2, '0');
    if (character === '\t') return '\\t';
    return code.length === 2 ? `\\x${code}` : `\\u${code}`;
  });
}

/** The columns that a line takes once printed. */
export function lineWidth(line: StyledLine): number {
  const text = plainText(line);
  return isAscii(text) ? text.length : widthOf(escapeControlCodes(text));
}

/** Escapes backslashes as well as control codes, so that `unescapeText` gives the text back. */
export function escapeText(text: string): string {
  return escapeControlCodes(text.replaceAll('\\', '\\\\'));
}

export function unescapeText(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(/\\(\\|t|x[\da-f]{2}|u[\da-f]{4})/g, (_, code: string) => {
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return code === 't' ? '\t' : code;
  });
}
