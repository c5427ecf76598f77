// Stars in words, and the help that costs them.
import { isAssisted } from '../../ledger/settle.ts';
import type { Span } from '../../screen/text.ts';
import type { Round } from '../../session/round.ts';
import { MAX_STARS, type StarCost } from '../../session/stars.ts';

/** What earns each star, short enough for one column of the course's map. */
export const STAR_LEGEND = [
  [1, 'a win'],
  [2, 'with no hint or coach'],
  [3, 'and no undo or slip'],
] as const;

/** `**.` for two stars. */
export function starMarks(stars: number): string {
  return '*'.repeat(stars).padEnd(MAX_STARS, '.');
}

/** `7 of 15 stars`, given each puzzle's stars. */
export function describeStarTotal(stars: readonly number[]): string {
  return `${stars.reduce((sum, more) => sum + more, 0)} of ${MAX_STARS * stars.length} stars`;
}

/** `★★·` for two stars. */
export function starSymbols(stars: number): string {
  return '★'.repeat(stars).padEnd(MAX_STARS, '·');
}

export function starSpan(stars: number): Span {
  return {
    text: starMarks(stars),
    colour: stars === 0 ? 'grey' : 'yellow',
    bold: stars === MAX_STARS,
  };
}

export function nameCosts(round: Round, costs: readonly StarCost[]): string[] {
  const names: Readonly<Record<StarCost, string>> = {
    solve: 'seeing the solution',
    solution: 'seeing the solution',
    load: 'loading a save',
    hint: 'a hint',
    retry: 'a retry',
    coach: 'the coach',
    undo: 'an undo',
    mistake: round.game.text.mistakes ?? 'a mistake',
  };
  return [...new Set(costs.map((cost) => names[cost]))];
}

/** One word for a game that sets no best. */
export function describeAssistance(round: Round): string | undefined {
  if (!isAssisted(round.try)) return undefined;
  return round.coach ? 'coached' : round.try.replay ? 'replay' : 'assisted';
}
