import { sideBySide } from '../../screen/layout.ts';
import type { Span, StyledLine } from '../../screen/text.ts';
import { rowLetter } from '../square.ts';
import { DRAWINGS } from './ascii-shapes.ts';
import type { CardIndex } from './card-set.ts';
import { type CardStatus, cardAt, formatCardIndex, gridOf, type State, sideOf } from './state.ts';
import { statusLine } from './status.ts';

const CARD_WIDTH = 12;

/** What stands either side of a face-up card, so that the ones in play show without colour. */
const MARKS: Readonly<Record<Exclude<CardStatus, 'down'>, readonly [string, string]>> = {
  open: ['>', '<'],
  shown: ['x', 'x'],
  matched: [' ', ' '],
};

/** At most 18 lines, which leaves a 24-line window room for a message and the prompt. */
export function view(state: State, player: string): StyledLine[] {
  return [...drawTable(state), ...gapIn(state), statusLine(state, player)];
}

export function drawTable(state: State): StyledLine[] {
  const { columns } = state.deal;
  const numbers = Array.from({ length: columns }, (_, column) => [centre(`${column}`, CARD_WIDTH)]);
  const lines = gridOf(state.deal).flatMap((places, row) => {
    const letter = ['', `${rowLetter(row).toUpperCase()} `];
    const gap = row > 0 ? gapIn(state) : [];
    return [...gap, ...sideBySide([letter, ...places.map((place) => drawCard(state, place))], 1)];
  });
  return [...sideBySide([['  '], ...numbers], 1), ...lines];
}

/** An empty line under each row of cards, where the window has room for it. */
function gapIn({ deal }: State): StyledLine[] {
  return deal.rows < 4 ? [''] : [];
}

/** Three rows of picture, and under a face the name of its colour. */
function drawCard(state: State, place: CardIndex): StyledLine[] {
  const side = sideOf(state, place);
  const target = formatCardIndex(state.deal, place);
  if (side === 'down') return drawBack(target);
  const { colour, shape } = cardAt(state.deal, place);
  const [left, right] = MARKS[side];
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
    [ink(colour, CARD_WIDTH)],
  ];
}

function drawBack(target: string): StyledLine[] {
  const grey = (text: string): Span => ({ text, colour: 'grey', target });
  return [
    [grey(' .--------. ')],
    [grey(' |:: '), { text: target, target }, grey(' ::| ')],
    [grey(" '--------' ")],
    '',
  ];
}

function centre(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}
