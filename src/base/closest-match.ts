import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a slip of the fingers for, if any is close. */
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
