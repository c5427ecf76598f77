// Words with quotes, as a transcript's lines and a pasted command have them. There is no shell.
import { err, ok, type Result } from './result.ts';

export const QUOTED = /"([^"]*)"|'([^']*)'/g;

/**
 * Quotes of either kind group words. A backslash is an ordinary character, as in a Windows path,
 * which is why a POSIX shell splitter would not do.
 */
export function splitWords(text: string): Result<string[]> {
  if (/["']/.test(text.replace(QUOTED, ''))) return err('A quote is opened and never closed.');
  const words = text.match(/(?:"[^"]*"|'[^']*'|[^\s"']+)+/g) ?? [];
  return ok(words.map((word) => word.replace(QUOTED, '$1$2')));
}

/** The text as one word that `splitWords` reads back. */
export function inQuotes(text: string): string {
  return `"${text.replaceAll('"', `"'"'"`)}"`;
}

/** Pasted text, less what a chat program adds: invisible characters, and backticks around it. */
export function withoutChatMarks(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .trim()
    .replace(/^`+(.*?)`+[.!]?$/s, '$1')
    .trim();
}
