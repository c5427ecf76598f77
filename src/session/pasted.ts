// Text from a friend: a command line of Matchbox, or a puzzle's code alone.
import { withoutChatMarks } from '../base/words.ts';
import { gameOfCode } from '../games/code.ts';
import type { TokenStream } from './tokenize.ts';

/** The command that plays a pasted line, with what follows it. Undefined for any other line. */
export function readPasted(tokens: TokenStream): { word: string; argument: string } | undefined {
  const [first = ''] = tokens.words;
  if (!first.includes('matchbox'))
    return gameOfCode(first).ok ? { word: 'code', argument: first } : undefined;
  const [, argument] = /^matchbox(?:\s+|$)(.*)$/is.exec(withoutChatMarks(tokens.textFrom(0))) ?? [];
  return argument === undefined ? undefined : { word: 'matchbox', argument };
}
