// Text from a friend: a command line of Matchbox, or a puzzle's code alone.
import { withoutChatMarks } from '../base/words.ts';
import { gameOfCode } from '../games/code.ts';
import type { TokenStream } from './tokenize.ts';

/** The shapes of the lines above a card's command: its title, stars, result and streak. */
const CARD_LINES = [
  /^Matchbox [^,-]+, /,
  /^[★☆]{3}( |$)/,
  /^[0-3]\/3( [OoX.?]+( with help)?$| [A-Z][a-z])/,
  /^(Gave up|-?\d[\d,]* [a-z][^,]*), [\d:]+:\d\d( \(a replay\))?$/,
  /^Streak: \d/,
];

/** People paste a whole card. Only its command is played, and the rest is read as comments are. */
export function isCardText(line: string): boolean {
  const text = withoutChatMarks(line);
  return CARD_LINES.some((shape) => shape.test(text)) && !text.includes(' matchbox ');
}

/** The command that plays a pasted line, with what follows it. Undefined for any other line. */
export function readPasted(tokens: TokenStream): { word: string; argument: string } | undefined {
  const [first = ''] = tokens.words;
  if (!first.includes('matchbox'))
    return gameOfCode(first).ok ? { word: 'code', argument: first } : undefined;
  // The full screen joins the lines of a pasted card.
  const text = withoutChatMarks(tokens.textFrom(0)).replace(/^Matchbox .*? (?=matchbox )/, '');
  const [, argument] = /^matchbox(?:\s+|$)(.*)$/is.exec(text) ?? [];
  return argument === undefined ? undefined : { word: 'matchbox', argument };
}
