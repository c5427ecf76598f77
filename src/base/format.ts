import { distance } from 'fastest-levenshtein';

const MAX_QUOTE_LENGTH = 24;

/** `1 square`, `2 squares`; give `many` where adding an s is wrong. */
export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function joinList(items: readonly (string | number)[], last: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** What a user typed, in quotes and cut short enough for a one-line message. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 2 * MAX_QUOTE_LENGTH)].slice(0, MAX_QUOTE_LENGTH).join('');
  return shown === text ? `'${text}'` : `'${shown}...'`;
}

/** ` Did you mean 'hint'?`, or nothing. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const near = closestMatch(word, candidates);
  return near === undefined ? '' : ` Did you mean '${near}'?`;
}

/** `0:07`, `12:30`, `1:02:03`. */
export function formatDuration(seconds: number): string {
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** Equal for names that differ only in case, width, the kind of space or how accents are composed. */
export function normalizeName(name: string): string {
  const plain = name
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000\uff01-\uff5e]/g, (odd) =>
      odd.normalize('NFKC'),
    )
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '');
  return plain.normalize('NFD').toUpperCase().toLowerCase().normalize('NFC');
}

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function closestMatch(word: string, candidates: readonly string[]): string | undefined {
  const letters = (text: string): string => [...text].sort().join('');
  const slips = (candidate: string): number => {
    if (word.length > 2 * candidate.length) return Infinity;
    const isAnagram = word.length === candidate.length && letters(word) === letters(candidate);
    const near = isAnagram || (word.length > 2 && candidate.startsWith(word));
    return near ? 1 : distance(word, candidate);
  };
  const allowed = Math.floor(Math.min(word.length, 6) / 3);
  return candidates
    .filter((candidate) => slips(candidate) <= allowed)
    .sort((a, b) => slips(a) - slips(b))[0];
}
