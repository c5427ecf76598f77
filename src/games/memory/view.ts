import { plural } from '../../base/format.ts';
import { rowLetter } from '../../base/square.ts';
import { sideBySide } from '../../screen/layout.ts';
import { lineWidth, type Span, type StyledLine } from '../../screen/text.ts';
import type { Stat } from '../game.ts';
import { SIGNS, type Sign } from '../reviewer.ts';
import { DRAWINGS } from './ascii-shapes.ts';
import type { CardIndex } from './card-set.ts';
import { humanOpponent } from './options.ts';
import { isOver, strikesLeft } from './rules.ts';
import {
  cardAt,
  cardNameAt,
  formatCardIndex,
  gridOf,
  type PlayerIndex,
  type State,
  sideOf,
} from './state.ts';

const CARD_WIDTH = 12;
const NAME_COLUMNS = 16;

/** The marks on each side of a face-up card, which show its status without colour. */
const MARKS = {
  open: ['>', '<'],
  shown: ['x', 'x'],
  matched: [' ', ' '],
  played: ['(', ')'],
  better: ['[', ']'],
} as const;

/** What a review writes on a card. `words` are alternatives, longest first. */
export interface Tag {
  readonly sign: Sign;
  readonly words: readonly string[];
}

export type Tags = Readonly<Record<CardIndex, Tag | undefined>>;

export function wordsToFit({ words }: Tag, width: number): string {
  return words.find(({ length }) => length <= width) ?? words.at(-1) ?? '';
}

/** At most 18 lines, which leaves a 24-line window room for a message and the prompt. */
export function boardView(state: State, player: string): StyledLine[] {
  const status = progress(state, player).map(([label, value]) => `${label}: ${value}`);
  return [...drawTable(state), ...gapIn(state), status.join('   ')];
}

/** The full screen's table shows the open card and the pairs, so its panel leaves them out. */
export function stats(state: State, player: string): Stat[] {
  const shown = progress(state, player).slice(1);
  if (state.deal.versus === undefined) return shown.filter(([label]) => label !== 'Pairs');
  return isOver(state) ? shown : [...shown, ['Turn', playerName(state, state.turn, player)]];
}

/** A player's name, cut short enough that two fit on the status line. */
export function playerName({ deal }: State, seat: PlayerIndex, player: string): string {
  const name = seat === 0 ? player : (humanOpponent(deal) ?? 'Computer');
  if (lineWidth(name) <= NAME_COLUMNS) return name;
  const letters = [...name];
  while (lineWidth(`${letters.join('')}...`) > NAME_COLUMNS) letters.pop();
  return `${letters.join('')}...`;
}

function progress(state: State, player: string): Stat[] {
  const { deal, scores } = state;
  const open: Stat = ['Open', state.open === undefined ? 'none' : cardNameAt(deal, state.open)];
  if (deal.versus !== undefined) {
    const pairsOf = (seat: PlayerIndex): Stat => [
      playerName(state, seat, player),
      plural(scores[seat].pairs, 'pair'),
    ];
    return [open, pairsOf(0), pairsOf(1)];
  }
  const { pairs, guesses, slips } = scores[0];
  const found: Stat = ['Pairs', `${pairs} of ${deal.pairs}`];
  if (deal.rules === 'gentle') return [open, found];
  if (deal.rules === 'classic')
    return [open, ['Turns', `${guesses}`], found, ['Slips', `${slips}`]];
  const limit = deal.maxGuesses === undefined ? 'Slips left' : 'Guesses left';
  return [open, ['Guesses', `${guesses}`], found, [limit, `${strikesLeft(state)}`]];
}

export function drawTable(state: State, tags: Tags = {}): StyledLine[] {
  const { columns } = state.deal;
  const numbers = Array.from({ length: columns }, (_, column) => [centre(`${column}`, CARD_WIDTH)]);
  const lines = gridOf(state.deal).flatMap((places, row) => {
    const letter = ['', `${rowLetter(row).toUpperCase()} `];
    const gap = row > 0 ? gapIn(state) : [];
    return [
      ...gap,
      ...sideBySide([letter, ...places.map((place) => drawCard(state, place, tags[place]))], 1),
    ];
  });
  return [...sideBySide([['  '], ...numbers], 1), ...lines];
}

/** An empty line under each row of cards, where the window has room for it. */
function gapIn({ deal }: State): StyledLine[] {
  return deal.rows < 4 ? [''] : [];
}

/** Three rows of picture, and under a face the name of its colour, or its tag. */
function drawCard(state: State, place: CardIndex, tag?: Tag): StyledLine[] {
  const side = sideOf(state, place);
  const target = formatCardIndex(state.deal, place);
  const words = tag && [{ text: centre(wordsToFit(tag, CARD_WIDTH), CARD_WIDTH), bold: true }];
  if (side === 'down') return [...drawBack(target), words ?? ''];
  const { colour, shape } = cardAt(state.deal, place);
  const [left, right] = MARKS[!tag ? side : tag.sign === SIGNS.better ? 'better' : 'played'];
  const ink = (text: string, width: number): Span => ({
    text: centre(text, width),
    colour,
    bold: side !== 'matched',
    target,
  });
  return [
    ...DRAWINGS[shape].map((row) => [
      { text: left, target },
      ink(row, CARD_WIDTH - 2),
      { text: right, target },
    ]),
    words ?? [ink(colour, CARD_WIDTH)],
  ];
}

function drawBack(target: string): StyledLine[] {
  const grey = (text: string): Span => ({ text, colour: 'grey', target });
  return [
    [grey(' .--------. ')],
    [grey(' |:: '), { text: target, target }, grey(' ::| ')],
    [grey(" '--------' ")],
  ];
}

function centre(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}
