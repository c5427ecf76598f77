import { eastAsianWidth } from 'get-east-asian-width';
import { lazyRegExp } from '../base/lazy-regexp.ts';

const ZERO_WIDTH = lazyRegExp`[\p{M}\p{Cf}\p{EMod}\u1160-\u11ff]`;

const JOINER = '\u200d';
const EMOJI_STYLE = '\ufe0f';

/**
 * The terminal columns that text takes. The string-width package does this too, but loading it
 * takes as long as starting Node, so this calls the table that it is built on.
 */
export function widthOf(text: string): number {
  if (isAscii(text)) return text.length;
  let total = 0;
  let last = 0;
  let previous = '';
  for (const character of text) {
    if (character === EMOJI_STYLE && last === 1) total += 1;
    const joins = previous === JOINER || ZERO_WIDTH.test(character);
    last = joins ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
    total += last;
    previous = character;
  }
  return total;
}

/** Whether text is all printable ASCII, as nearly all of ours is. */
export function isAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}
