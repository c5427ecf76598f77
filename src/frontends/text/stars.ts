// Stars as text.
import { MAX_STARS } from '../../session/stars.ts';

/** `**.` for two stars. */
export function starMarks(stars: number): string {
  return '*'.repeat(stars).padEnd(MAX_STARS, '.');
}

/** `7 of 15 stars`, for so many puzzles. */
export function describeStarTotal(stars: readonly number[]): string {
  return `${stars.reduce((sum, more) => sum + more, 0)} of ${MAX_STARS * stars.length} stars`;
}
