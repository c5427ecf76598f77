import { joinList, plural } from '../../base/format.ts';
import { formatSquare } from '../../base/square.ts';
import type { GameText } from '../game.ts';
import { describeInputError } from '../text.ts';
import type { Types } from './analysis.ts';
import { type CardIndex, fullSet } from './card-set.ts';
import { levelOf } from './deal.ts';
import { humanOpponent, type Options, variant } from './options.ts';
import { isComputer, SLIPS_ALLOWED, winner } from './rules.ts';
import { cardNameAt, type Deal, type Flip, formatCardIndex, type State } from './state.ts';
import { boardView, drawTable, playerName, stats } from './view.ts';

const TWO_PLAYER_RULES =
  'A turn is two cards. A match earns another turn, a miss turns both back, and most pairs wins.';
const CLASSIC_RULES = 'A turn is two cards, and on a miss both turn back.';

export const text: GameText<Types> = {
  mistakes: 'a slip',
  moveHelp: () => [['b2', 'turn up the card in row B, column 2']],
  instructions: ({ deal }) =>
    `Find the ${deal.pairs} pairs of cards with the same ${describePair(deal)}. ${describeRules(deal)}`,
  guide,
  board: boardView,
  prompt(state, player) {
    // After the first guess, the example could name a card already seen, and so cause a slip.
    const example =
      state.scores[0].guesses === 0 ? ` (e.g. ${state.open === 0 ? 'a1' : 'a0'})` : '';
    return describeTask(state, player) + example;
  },
  stats,
  measure: describeMeasure,

  refusal: describeRefusal,
  move({ state, events: [first, ...answer] }) {
    const playerFlip = describeFlip(first as Flip, state);
    return {
      message:
        answer.length === 0
          ? playerFlip
          : `${playerFlip}\n${describeComputerTurn(answer, state.deal)}`,
    };
  },
  hint({ move, places, reason }, { deal, open }) {
    const name = formatSquare(move);
    if (reason === 'partner')
      return `Pick ${name}: the other ${cardNameAt(deal, places[0] as CardIndex)} was there.`;
    if (reason === 'pair') return `Open ${name}: both cards of its pair have been shown.`;
    if (places.length === 1) return `Pick ${name}: it is the only card not yet shown.`;
    return open === undefined
      ? `Open ${name}, or any card not yet shown: no whole pair has been seen.`
      : `Try ${name}, or any card not yet shown: the partner has not been seen.`;
  },
  par: ({ value }, { deal }) =>
    `Par is ${value.toFixed(1)} ${deal.rules === 'classic' ? 'turns' : 'guesses'}: what a perfect memory needs on average, playing alone.`,
  solution({ moves }, state) {
    const { deal, open } = state;
    const names = [
      ...(open === undefined ? [] : [formatCardIndex(deal, open)]),
      ...moves.map(formatSquare),
    ];
    const pairs = names.flatMap((name, at) => (at % 2 === 0 ? [`${name} ${names[at + 1]}`] : []));
    return {
      message: `The ${pairs.length === 1 ? 'pair left was' : 'pairs left were'} ${pairs.join(', ')}.`,
      detail: drawTable({ ...state, matched: fullSet(deal.cards.length) }),
    };
  },
  outcome: ({ won }, state, { player }) =>
    state.deal.versus === undefined
      ? describeSoloEnd(won, state)
      : describeContestEnd(state, player),
};

/** What the player has to do next. */
export function describeTask(state: State, player: string): string {
  const { deal, open, turn } = state;
  const whose =
    humanOpponent(deal) === undefined ? '' : `${playerName(state, turn, player)}'s turn. `;
  return whose + (open === undefined ? 'Open a card' : `Find the other ${cardNameAt(deal, open)}`);
}

function describePair({ level }: Options): string {
  return levelOf(level).shape ? 'colour' : 'colour and shape';
}

function describeRules({ rules, versus, skill, maxGuesses, par }: Deal): string {
  if (skill !== undefined)
    return `${TWO_PLAYER_RULES} The computer knows only what has been shown.`;
  if (versus !== undefined) return TWO_PLAYER_RULES;
  if (rules === 'classic')
    return `${CLASSIC_RULES} There is no limit; a perfect memory needs ${par.toFixed(1)} turns on average.`;
  if (rules === 'gentle')
    return 'Open a card, and guess until you find its partner. A wrong guess stays up until your next pick. There is no limit.';
  const limit =
    maxGuesses === undefined
      ? `It is a slip if you had seen that card, or the partner, before; ${SLIPS_ALLOWED} slips on one open card lose.`
      : `You have ${plural(maxGuesses, 'guess', 'guesses')} for each open card.`;
  return `Open a card, and it stays open while you guess where its partner is. A wrong guess is shown once. ${limit}`;
}

function guide(options: Options): string {
  const { rules, versus, maxGuesses } = options;
  if (versus !== undefined)
    return 'A turn is two cards. A match earns another turn, and most pairs wins.';
  const pair = describePair(options);
  if (rules === 'classic') return `Find the pairs of one ${pair}, two cards a turn.`;
  if (rules === 'gentle') return `Open a card, and guess until you find the other of its ${pair}.`;
  const limit =
    maxGuesses === undefined
      ? `A miss that memory could avoid is a slip; ${SLIPS_ALLOWED} on one card lose.`
      : `You have ${plural(maxGuesses, 'guess', 'guesses')} for each card.`;
  return `Open a card, and find the other of its ${pair}. ${limit}`;
}

function describeMeasure(value: number, name: string): string {
  if (name.includes('versus')) return plural(value, 'pair');
  return name.includes('classic') ? plural(value, 'turn') : plural(value, 'guess', 'guesses');
}

function describeRefusal(reason: Types['refusal']): string {
  switch (reason.kind) {
    case 'isOpen':
      return `${formatSquare(reason.square)} is the open card. Pick another to be its partner.`;
    case 'isMatched':
      return `${formatSquare(reason.square)} is already matched. Pick a face-down card.`;
    case 'versusIsClassic':
      return `--versus uses the classic rules, so leave out --rules ${reason.rules}.`;
    case 'hasNoLimit':
      return `--max-guesses does not go with ${reason.forTwo ? '--versus' : `--rules ${reason.rules}`}, which has no limit.`;
    case 'skillNeedsComputer':
      return "--skill is the computer's skill, so it needs --versus computer.";
    default:
      return describeInputError(reason);
  }
}

function describeFlip({ place, open, seat, outcome, sawPartner }: Flip, state: State): string {
  const { deal } = state;
  const card = describeCard(deal, place);
  const miss = `${card}, not a ${cardNameAt(deal, open)}.`;
  const match = `A match! ${card}, like ${formatCardIndex(deal, open)}.`;
  const told = { opened: `${card}.`, match, miss, slip: miss }[outcome];
  if (isComputer(state, seat)) return `Computer: ${told}`;
  // Between two players, naming a slip would only help the other.
  if (outcome !== 'slip' || deal.versus !== undefined || deal.rules === 'gentle') return told;
  return `${told} A slip: you had seen ${sawPartner ? 'the partner' : formatCardIndex(deal, place)}.`;
}

/** The computer's run of matches, and the miss that ends it. */
function describeComputerTurn(flips: readonly Flip[], deal: Deal): string {
  const matches = flips
    .filter(({ outcome }) => outcome === 'match')
    .map(
      ({ open, place }) =>
        `${formatCardIndex(deal, open)}+${formatCardIndex(deal, place)} (${cardNameAt(deal, place)})`,
    );
  const matching = `The computer matches ${joinList(matches, 'and')}.`;
  const last = flips.at(-1) as Flip;
  if (last.outcome === 'match') return matching;
  const missing = `misses: ${describeCard(deal, last.open)}, ${describeCard(deal, last.place)}.`;
  return matches.length === 0 ? `The computer ${missing}` : `${matching}\nThen it ${missing}`;
}

function describeCard(deal: Deal, place: CardIndex): string {
  return `${formatCardIndex(deal, place)} is a ${cardNameAt(deal, place)}`;
}

function describeSoloEnd(won: boolean, { deal, open, scores: [score] }: State): string {
  if (deal.rules === 'gentle') return `You found all ${deal.pairs} pairs!`;
  const taken = describeMeasure(score.guesses, variant(deal));
  if (won) {
    const slips = score.slips === 0 ? 'no slip' : plural(score.slips, 'slip');
    return `You found all ${deal.pairs} pairs in ${taken}, with ${slips}!`;
  }
  const why = deal.maxGuesses === undefined ? `${SLIPS_ALLOWED} slips on` : 'no guess is left for';
  return `You lose: ${why} the ${cardNameAt(deal, open as CardIndex)}, after ${score.pairs} of ${deal.pairs} pairs in ${taken}.`;
}

function describeContestEnd(state: State, player: string): string {
  const result = winner(state);
  const [more = 0, fewer] = state.scores.map(({ pairs }) => pairs).sort((a, b) => b - a);
  return result === 'draw'
    ? `A draw at ${plural(more, 'pair')} each: neither player wins.`
    : `${playerName(state, result ?? 0, player)} wins, by ${plural(more, 'pair')} to ${fewer}.`;
}
