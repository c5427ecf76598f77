// A card to paste to friends. It has no character that a chat program's Markdown would act on.
import { formatDuration, plural } from '../../base/format.ts';
import { commandToPaste } from '../../base/shell-command.ts';
import type { Mark } from '../../games/game.ts';
import { starsEarned } from '../../ledger/progress.ts';
import type { GameRecord } from '../../ledger/record.ts';
import type { Card, DayCard, RoundCard } from '../../session/card.ts';
import { hasSetSeed, puzzleOf } from '../../session/course.ts';
import type { Round } from '../../session/round.ts';
import { MAX_STARS, starsOf } from '../../session/stars.ts';
import { puzzleName } from './course.ts';
import { dayName, describeMilestone } from './daily.ts';

const MARKS: Readonly<Record<Mark, readonly [emoji: string, ascii: string]>> = {
  g: ['🟩', 'O'],
  y: ['🟨', 'o'],
  r: ['🟥', 'X'],
  b: ['⬛', '.'],
  w: ['⬜', '?'],
};

export function describeCard(card: Card, ascii = false): string {
  return ('day' in card ? dayLines(card, ascii) : roundLines(card, ascii)).join('\n');
}

/** `command` is how the day's puzzles are started from where the reader is, if not in a game. */
export function describeNothingToShare(command?: string): string {
  const daily = command ? `\nTo play the daily, ${command}.` : '';
  return `There is a card to share once a puzzle is finished.${daily}`;
}

function dayLines({ day, rows, streak }: DayCard, ascii: boolean): string[] {
  return [
    `Matchbox daily, ${dayName(day)}`,
    ...rows.map(
      ({ game, first }) =>
        row(starsEarned(first), game.info.title, first.story, ascii) + noteOn(first),
    ),
    ...(streak > 0 ? [`Streak: ${plural(streak, 'day')}${describeMilestone(streak)}`] : []),
    ...commandToPaste(['daily'], { date: day }),
  ];
}

/** A line with no story says its result in a word. */
function noteOn({ result, story, replay }: GameRecord): string {
  return `${story ? '' : result === 'quit' ? ' left' : ` ${result}`}${replay ? ' (a replay)' : ''}`;
}

function roundLines({ round, story, seconds }: RoundCard, ascii: boolean): string[] {
  const { info, rules, text } = round.game;
  const { state, outcome, gaveUp } = round.log.now;
  const variant = rules.variant(round.options);
  const par = outcome?.par?.proven ? ` (par ${outcome.par.value})` : '';
  const result = gaveUp ? 'Gave up' : `${text.measure(rules.measure(state), variant)}${par}`;
  return [
    `Matchbox ${info.title}, ${nameOfDeal(round) ?? variant}`,
    row(starsOf(round), '', story, ascii),
    `${result}, ${formatDuration(seconds)}${round.try.replay ? ' (a replay)' : ''}`,
    ...dealCommand(round),
  ];
}

/** Undefined in free play, where the options name it. */
function nameOfDeal(round: Round): string | undefined {
  if (round.day) return `daily for ${dayName(round.day)}`;
  if (round.ladder) return `a puzzle rated ${round.ladder.puzzleRating}`;
  const puzzle = puzzleOf(round);
  return puzzle && puzzleName(puzzle);
}

/** A win of one star had help, which shows after its marks. */
function row(stars: number, title: string, story: string | undefined, ascii: boolean): string {
  const earned = ascii ? `${stars}/${MAX_STARS}` : '★'.repeat(stars).padEnd(MAX_STARS, '☆');
  const marks = [...(story ?? '')].map((mark) => MARKS[mark as Mark][Number(ascii)]).join('');
  const help = story && stars === 1 ? (ascii ? 'with help' : '💡') : '';
  return [earned, title, marks, help].filter(Boolean).join(' ');
}

function dealCommand(round: Round): string[] {
  const { game, settings, options, puzzle, day } = round;
  const { info } = game;
  if (day !== undefined) return commandToPaste(['daily', info.id], { date: day });
  const seed = hasSetSeed(round) ? undefined : round.seed;
  if (puzzle !== undefined) return commandToPaste([info.id], { puzzle: `${puzzle}`, seed });
  const code = game.rules.code?.(options);
  if (code !== undefined)
    return commandToPaste([info.id], { code, 'max-attempts': settings['max-attempts'] });
  const flags = info.options
    .filter(({ name }) => settings[name] !== undefined)
    .map(({ name, value }) => [name, !value || settings[name]]);
  return commandToPaste([info.id], { ...Object.fromEntries(flags), seed });
}
