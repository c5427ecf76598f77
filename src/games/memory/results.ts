import { plural } from '../../base/format.ts';
import type { Metric, Outcome, Rival } from '../game.ts';
import { humanOpponent } from './options.ts';
import { isCleared, SLIPS_ALLOWED, winner } from './rules.ts';
import { cardNameAt, type Deal, type PlayerIndex, type Score, type State } from './state.ts';
import { seatName } from './status.ts';

const GUESSES: Metric = {
  describe: (guesses) => plural(guesses, 'guess', 'guesses'),
  best: 'lowest',
  countsLosses: false,
};
const TURNS: Metric = { ...GUESSES, describe: (turns) => plural(turns, 'turn') };
const PAIRS: Metric = {
  describe: (pairs) => plural(pairs, 'pair'),
  best: 'highest',
  countsLosses: true,
};

export function judge(state: State, player: string): Outcome {
  return state.deal.versus === undefined ? judgeAlone(state) : judgeTwo(state, player);
}

export function variant({ deal }: State): string {
  const level = `level ${deal.level}`;
  if (deal.skill !== undefined) return `${level} versus skill ${deal.skill}`;
  if (deal.versus !== undefined) return `${level} versus`;
  if (deal.maxGuesses !== undefined) return `${level} max-guesses ${deal.maxGuesses}`;
  return deal.rules === 'classic' ? `${level} classic` : level;
}

/** Guesses; but pairs in a game for two, where fewer guesses would only mean fewer turns won. */
export function measure({ deal, scores }: State): number {
  return deal.versus === undefined ? scores[0].guesses : scores[0].pairs;
}

export function scale(variant: string): Metric {
  if (variant.includes('versus')) return PAIRS;
  return variant.includes('classic') ? TURNS : GUESSES;
}

export function rival(state: State): Rival | undefined {
  const name = humanOpponent(state.deal);
  if (name === undefined) return undefined;
  return { name, measure: state.scores[1].pairs, won: winner(state) === 1 };
}

function judgeAlone(state: State): Outcome {
  const { deal, open } = state;
  const [score] = state.scores;
  const won = isCleared(state);
  const taken = scale(variant(state)).describe(score.guesses);
  const par = deal.par.toFixed(1);
  const lead =
    open === undefined
      ? `You win! All ${deal.pairs} pairs in ${taken}, ${againstPar(score.guesses, deal)}.`
      : `You lose: ${ranOut(deal)} the ${cardNameAt(deal, open)}.\n` +
        `${score.pairs} of ${deal.pairs} pairs in ${taken}; par for them all is ${par}.`;
  const flawless = won && score.slips === 0 ? ' A perfect memory!' : '';
  return { won, message: `${lead}\n${tellForm(score)}.${flawless}` };
}

function judgeTwo(state: State, player: string): Outcome {
  const { scores } = state;
  const result = winner(state);
  const name = (seat: PlayerIndex): string => seatName(state, seat, player);
  const [more, fewer] = scores.map(({ pairs }) => pairs).sort((a, b) => b - a) as [number, number];
  const lead =
    result === 'draw'
      ? `A draw at ${plural(more, 'pair')} each: neither player wins.`
      : `${name(result === 1 ? 1 : 0)} wins, by ${plural(more, 'pair')} to ${fewer}.`;
  const form = ([0, 1] as const).map(
    (seat) => `${name(seat)}: ${plural(scores[seat].guesses, 'turn')}, ${tellForm(scores[seat])}.`,
  );
  return { won: result === 0, message: [lead, ...form].join('\n') };
}

function againstPar(guesses: number, { par }: Deal): string {
  const gap = Math.abs(guesses - Number(par.toFixed(1))).toFixed(1);
  return `${gap} ${guesses < par ? 'under' : 'over'} the par of ${par.toFixed(1)}`;
}

function ranOut({ maxGuesses }: Deal): string {
  return maxGuesses === undefined ? `that is ${SLIPS_ALLOWED} slips on` : 'no guesses are left for';
}

/** Accuracy is the share of guesses that found a pair. */
function tellForm({ pairs, guesses, slips }: Score): string {
  const accuracy = guesses === 0 ? '' : `, accuracy ${Math.round((100 * pairs) / guesses)}%`;
  return `${plural(slips, 'slip')}${accuracy}`;
}
