// Words that newcomers try, by the command that each of them means.
import { didYouMean } from '../../base/format.ts';

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  help: ['rules', 'instructions', 'how', 'howto', 'info'],
  r: ['new', 'newgame', 'shuffle'],
  again: ['restart', 'replay'],
  records: ['stats', 'statistics', 'score', 'scores', 'highscores', 'results', 'leaderboard'],
  solve: ['giveup', 'resign', 'surrender', 'answer'],
  hint: ['clue', 'tip'],
  next: ['skip'],
  menu: ['home', 'games'],
  resume: ['continue'],
  daily: ['today'],
  fullscreen: ['mouse'],
  x: ['bye', 'close', 'leave', 'stop'],
};

/** Suggests the known word that this one means, or else is a misspelling of. Empty if none. */
export function suggestWord(word: string, known: readonly string[]): string {
  const meant = known.find((one) => Object.hasOwn(SYNONYMS, one) && SYNONYMS[one]?.includes(word));
  return meant ? ` Did you mean '${meant}'?` : didYouMean(word, known);
}
