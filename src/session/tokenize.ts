/** More words than any one command takes. Looking no further keeps parsing time linear. */
const LOOKAHEAD = 4;

/** A place in a line of input. */
export interface TokenStream {
  /** The next few words, in lower case and at half width. */
  readonly words: readonly string[];
  /** The rest of the line as it was typed, from after so many words. */
  textFrom(words: number): string;
  /** The place so many words on; undefined at the end of the line. */
  skip(words: number): TokenStream | undefined;
  /** Where the word before this place ends. */
  readonly offset: number;
}

/** The start of a line. Spaces, commas and semicolons part its words. */
export function tokenize(line: string): TokenStream {
  const found = [...line.matchAll(/[^\s,;，；、]+/g)];
  const endOf = (at: number): number => {
    const word = found[at];
    return word ? word.index + word[0].length : 0;
  };
  const cursor = (at: number): TokenStream => ({
    words: found.slice(at, at + LOOKAHEAD).map(([word]) => toHalfWidth(word).toLowerCase()),
    textFrom: (words) => line.slice(endOf(at + words - 1)).trim(),
    skip: (words) => (at + words < found.length ? cursor(at + words) : undefined),
    offset: endOf(at - 1),
  });
  return cursor(0);
}

/** `ｂ１` as `b1`. A Japanese input method also types `・` for the `/` key. */
export function toHalfWidth(text: string): string {
  return text
    .replace(/[\u3000\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('・', '/');
}

/** `#1` can be a player's name, so at the name prompt a comment needs a space after its `#`. */
export function isComment(line: string, atNamePrompt: boolean): boolean {
  return (atNamePrompt ? /^\s*#+(\s|$)/ : /^\s*#/).test(toHalfWidth(line));
}
