// A card to paste to friends. The card avoids characters that a chat program's Markdown acts on.
import { formatDuration } from '../../base/format.ts';
import type { Mark } from '../../games/game.ts';
import type { Card, RoundCard } from '../../session/card.ts';
import { type Catalogue, trackOf } from '../../session/session.ts';
import { MAX_STARS, starsOf } from '../../session/stars.ts';

/** The marks differ in shape, so a friend who cannot tell their colours apart can read them. */
const MARKS: Readonly<Record<Mark, readonly [emoji: string, ascii: string]>> = {
  g: ['🟩', 'O'],
  y: ['🟡', 'o'],
  r: ['❌', 'X'],
  b: ['➖', '.'],
  w: ['❔', '?'],
};

export function describeCard(catalogue: Catalogue, card: Card, ascii = false): string {
  const lines =
    'round' in card
      ? roundLines(catalogue, card, ascii)
      : trackOf(catalogue, card).text.card?.(card.facts, ascii);
  return lines?.join('\n') ?? '';
}

/** `command` is how the day's puzzles are started from where the reader is, if not in a game. */
export function describeNothingToShare(command?: string): string {
  const daily = command ? `\nTo play the daily, ${command}.` : '';
  return `There is a card to share once a puzzle is finished.${daily}`;
}

function roundLines(
  catalogue: Catalogue,
  { round, story, seconds }: RoundCard,
  ascii: boolean,
): string[] {
  const { name, command } = trackOf(catalogue, round).text.onCard(round);
  const { info, rules, text } = round.game;
  const { state, outcome, gaveUp } = round.log.now;
  const variant = rules.variant(round.options);
  const par = outcome?.par?.proven ? ` (par ${outcome.par.value})` : '';
  const result = gaveUp ? 'Gave up' : `${text.measure(rules.measure(state), variant)}${par}`;
  return [
    `Matchbox ${info.title}, ${name}`,
    cardRow(starsOf(round), '', story, ascii),
    `${result}, ${formatDuration(seconds)}${round.try.replay ? ' (a replay)' : ''}`,
    ...command,
  ];
}

/** A win of one star had help, which shows after its marks. */
export function cardRow(
  stars: number,
  title: string,
  story: string | undefined,
  ascii: boolean,
): string {
  const earned = ascii ? `${stars}/${MAX_STARS}` : '★'.repeat(stars).padEnd(MAX_STARS, '☆');
  const marks = [...(story ?? '')].map((mark) => MARKS[mark as Mark][Number(ascii)]).join('');
  const help = story && stars === 1 ? (ascii ? 'with help' : '💡') : '';
  return [earned, title, marks, help].filter(Boolean).join(' ');
}
