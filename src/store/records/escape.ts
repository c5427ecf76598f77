import { escapeText, unescapeText } from '../../screen/text.ts';

/** A start that would make a field a formula, a comment or a quotation. */
const RISKY_START = /^[=+\-@#'"\uff1d\uff0b\uff0d\uff20]/;

/** What would start a formula in a spreadsheet that splits the line at another separator. */
const INNER_FORMULA = /[=+\-@\uff1d\uff0b\uff0d\uff20](?<=[,;|:\s]"*.)/g;

/** What a spreadsheet would turn into a number, date or truth value, and write back otherwise. */
const NOT_TEXT = /^(?![1-9]\d{0,10}$|0$)([$(.]?\d[\d.,:/e%)+ -]*|true|false)$/i;

/** A user's text as one field, which stays text in an editor and a spreadsheet. */
export function escapeField(text: string): string {
  const escaped = escapeText(text).replace(INNER_FORMULA, escapeCharacter);
  return RISKY_START.test(escaped) ? `'${escaped}` : escaped;
}

/** As `escapeField`, and a spreadsheet will not read `007` as 7 either. */
export function escapeTextField(text: string): string {
  const field = escapeField(text);
  return NOT_TEXT.test(field) ? `'${field}` : field;
}

function escapeCharacter(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length === 2 ? `\\x${code}` : `\\u${code}`;
}

/** Reverses `escapeField` and `escapeTextField`. An apostrophe that they would not add is kept. */
export function unescapeField(field: string): string {
  const rest = field.slice(1);
  const guarded = field.startsWith("'") && (RISKY_START.test(rest) || NOT_TEXT.test(rest));
  return unescapeText(guarded ? rest : field);
}

/** A whole number, also as a spreadsheet may respell it: `1,200`, `1 200`, `12.00`, `1.2E+01`. */
export function parseInteger(field: string): number | undefined {
  if (/^-?\d{1,15}$/.test(field)) return Number(field);
  if (/^-?\d(\.\d+)?e\+?\d\d?$/i.test(field) && Number.isSafeInteger(Number(field)))
    return Number(field);
  const [, sign, digits] =
    /^([-+\u2212]?)(\d{1,15}|\d{1,3}(?:[,'\s]\d{3}){1,4})(?:[.,]0{1,2})?$/.exec(field) ?? [];
  if (digits === undefined) return undefined;
  return Number(digits.replace(/\D/g, '')) * (sign === '' || sign === '+' ? 1 : -1);
}
