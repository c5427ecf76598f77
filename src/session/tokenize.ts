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
  const word = /[^\s,;，；、]+/g;
  const words: string[] = [];
  const ends: number[] = [];
  for (let found = word.exec(line); found; found = word.exec(line)) {
    words.push(toHalfWidth(found[0]).toLowerCase());
    ends.push(word.lastIndex);
  }
  const endOf = (at: number): number => (at < 0 ? 0 : (ends[at] ?? 0));
  const cursor = (at: number): TokenStream => ({
    words: words.slice(at, at + LOOKAHEAD),
    textFrom: (count) => line.slice(endOf(at + count - 1)).trim(),
    skip: (count) => (at + count < words.length ? cursor(at + count) : undefined),
    offset: endOf(at - 1),
  });
  return cursor(0);
}

/** `ｂ１` as `b1`. A Japanese input method also types `・` for the `/` key. */
export function toHalfWidth(text: string): string {
  return text.replace(/[\u3000\uff01-\uff5e・]/g, (wide) =>
    wide === '・' ? '/' : wide.normalize('NFKC'),
  );
}

/** `#1` can be a player's name, so at the name prompt a comment needs a space after its `#`. */
export function isComment(line: string, atNamePrompt: boolean): boolean {
  return (atNamePrompt ? /^\s*#+(\s|$)/ : /^\s*#/).test(toHalfWidth(line));
}
