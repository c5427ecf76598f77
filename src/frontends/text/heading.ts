// What is said when a round is shown: which one it is, and before its first move how to play.
import { puzzleOf } from '../../session/course.ts';
import { currentState, isOver, type Round, visibleSeed } from '../../session/round.ts';
import { ideaOf, puzzleName } from './course.ts';
import { dayName } from './daily.ts';
import { describeRatings, describeStakes } from './ladder.ts';

/** `replaced` is the round that was on screen. What it has already said is not said again. */
export function describeOpening(round: Round, replaced: Round | undefined): string {
  const puzzle = puzzleOf(round);
  const last = replaced && puzzleOf(replaced);
  const idea = puzzle && (!last || ideaOf(last) !== ideaOf(puzzle)) ? ` ${ideaOf(puzzle)}` : '';
  const rules = briefRules(round);
  const isNew = isAtStart(round) && (!replaced || briefRules(replaced) !== rules);
  const stakes = replaced?.ladder && replaced.game === round.game ? '' : describeStakes(round);
  return [describeTitle(round) + idea, isNew && rules, stakes].filter(Boolean).join('\n');
}

/** For `help`: the title, the seed of any kind of deal, and the rules in full. */
export function describeRound(round: Round): string {
  const puzzle = puzzleOf(round);
  const variant = puzzle ? `\nDealt as ${round.game.rules.variant(round.options)}.` : '';
  const seed = hasSeedInTitle(round) ? '' : `${variant} Seed: ${describeSeed(round)}`;
  const idea = puzzle ? [ideaOf(puzzle)] : [];
  const rules = round.game.text.instructions(currentState(round));
  return [describeTitle(round) + seed, ...idea, rules, describeStakes(round)]
    .filter(Boolean)
    .join('\n');
}

export function describeSeed(round: Round): string {
  return visibleSeed(round) ?? 'withheld';
}

/** A puzzle is known by its number, a daily by its date, and a rated one by its rating. */
function hasSeedInTitle({ puzzle, day, ladder }: Round): boolean {
  return (puzzle ?? day ?? ladder) === undefined;
}

/** True until the first move, and again once every move is undone. */
export function isAtStart(round: Round): boolean {
  return round.log.now.moves === 0 && !isOver(round);
}

function describeTitle(round: Round): string {
  const { game, options, day } = round;
  const puzzle = puzzleOf(round);
  if (puzzle) return `${game.info.title}. ${puzzleName(puzzle)}.`;
  if (round.ladder) return `${game.info.title} ladder: ${describeRatings(round)}.`;
  const title = `${game.info.title}, ${game.rules.variant(options)}.`;
  if (day === undefined) return `${title} Seed: ${describeSeed(round)}`;
  const tries = round.try.replay ? 'This is a replay.' : 'The first try counts.';
  return `The daily for ${dayName(day)}. ${tries} ${title}`;
}

function briefRules(round: Round): string {
  const { text } = round.game;
  return text.brief?.(currentState(round)) ?? text.guide(round.options);
}
