import { plural } from '../../base/format.ts';
import { lineWidth } from '../../screen/text.ts';
import type { Stat } from '../game.ts';
import { levelOf } from './cards.ts';
import { humanOpponent } from './options.ts';
import { isOver, SLIPS_ALLOWED, strikesLeft } from './rules.ts';
import { cardNameAt, type Deal, type PlayerIndex, type State } from './state.ts';

const NAME_COLUMNS = 16;

export function rules({ deal }: State): string {
  const alike = levelOf(deal.level).shape ? 'the same colour' : 'the same colour and shape';
  return `Find the ${deal.pairs} pairs of cards with ${alike}. ${howToPlay(deal)}`;
}

export function ask(state: State, player: string): string {
  const { deal, open, turn } = state;
  // Once a card has turned back, an example might lead the player into a slip.
  const example = state.scores[0].guesses === 0 ? ` (e.g. ${open === 0 ? 'a1' : 'a0'})` : '';
  const task = open === undefined ? 'Open a card' : `Find the other ${cardNameAt(deal, open)}`;
  const whose =
    humanOpponent(deal) === undefined ? '' : `${seatName(state, turn, player)}'s turn. `;
  return `${whose}${task}${example}`;
}

export function stats(state: State, player: string): Stat[] {
  const { versus, par } = state.deal;
  const shown = [openFigure(state), ...tallies(state, player)];
  if (versus === undefined) return [...shown, ['Par', par.toFixed(1)]];
  return isOver(state) ? shown : [...shown, ['Turn', seatName(state, state.turn, player)]];
}

export function statusLine(state: State, player: string): string {
  const shown = [openFigure(state), ...tallies(state, player)];
  return shown.map(([label, value]) => `${label}: ${value}`).join('   ');
}

/** A player's name, cut short enough that two fit on the status line. */
export function seatName({ deal }: State, seat: PlayerIndex, player: string): string {
  const name = seat === 0 ? player : (humanOpponent(deal) ?? 'Computer');
  if (lineWidth(name) <= NAME_COLUMNS) return name;
  const letters = [...name];
  while (lineWidth(`${letters.join('')}...`) > NAME_COLUMNS) letters.pop();
  return `${letters.join('')}...`;
}

function howToPlay({ rules, versus, skill, maxGuesses, par }: Deal): string {
  if (versus !== undefined) {
    return (
      'A turn is two cards. A match earns another turn, a miss turns both back, and most pairs ' +
      `wins.${skill === undefined ? '' : ' The computer knows only what has been shown.'}`
    );
  }
  if (rules === 'classic') {
    return (
      'A turn is two cards, and on a miss both turn back. There is no limit; a perfect memory ' +
      `needs ${par.toFixed(1)} turns on average.`
    );
  }
  const limit =
    maxGuesses === undefined
      ? 'It is a slip if you had seen that card, or the partner, before; ' +
        `${SLIPS_ALLOWED} slips on one open card lose.`
      : `You have ${plural(maxGuesses, 'guess', 'guesses')} for each open card.`;
  return (
    'Open a card, and it stays open while you guess where its partner is. ' +
    `A wrong guess is shown once. ${limit}`
  );
}

function openFigure({ deal, open }: State): Stat {
  return ['Open', open === undefined ? 'none' : cardNameAt(deal, open)];
}

function tallies(state: State, player: string): Stat[] {
  const { deal, scores } = state;
  if (deal.versus !== undefined) {
    return ([0, 1] as const).map((seat) => [
      seatName(state, seat, player),
      plural(scores[seat].pairs, 'pair'),
    ]);
  }
  const { pairs, guesses, slips } = scores[0];
  const found: Stat = ['Pairs', `${pairs} of ${deal.pairs}`];
  if (deal.rules === 'classic') return [['Turns', `${guesses}`], found, ['Slips', `${slips}`]];
  const limit = deal.maxGuesses === undefined ? 'Slips left' : 'Guesses left';
  return [['Guesses', `${guesses}`], found, [limit, `${strikesLeft(state)}`]];
}
