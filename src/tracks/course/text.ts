// The course in words.
import { quote } from '../../base/format.ts';
import { commandToPaste } from '../../base/shell-command.ts';
import { describeSeed } from '../../frontends/text/heading.ts';
import { describeStarTotal } from '../../frontends/text/stars.ts';
import type { Progress } from '../../ledger/progress.ts';
import { isAtStart, type Round } from '../../session/round.ts';
import { starsOf } from '../../session/stars.ts';
import type { TrackText } from '../../session/track-text.ts';
import { describeCourse } from './map-text.ts';
import {
  type CourseTypes,
  courseChapters,
  coursePuzzles,
  courseStars,
  type NumberedPuzzle,
  puzzleOf,
} from './puzzles.ts';

const MAP = { name: 'Map', about: 'your stars', act: 'course' };

export const courseText: TrackText<CourseTypes> = {
  opening(round, rules, replaced) {
    const [idea, last] = [ideaOf(round.trackState), puzzleOf(replaced)];
    // The rules come before a lesson that builds on them.
    const lesson = last && ideaOf(last) === idea ? '' : idea;
    return rules ? [`${titleOf(round)} ${rules}`, lesson] : [`${titleOf(round)} ${lesson}`.trim()];
  },
  help: (round, rules) => [
    titleOf(round),
    `Dealt as ${round.game.rules.variant(round.options)}. Seed: ${describeSeed(round)}`,
    ideaOf(round.trackState),
    rules,
  ],
  heading: ({ game, trackState }) => [`${game.info.title} · ${puzzleName(trackState)}`, ''],
  caption: ({ trackState }) => ideaOf(trackState),
  // `r` would leave the course for a random deal.
  otherAnswers: (round) => (isAtStart(round) ? "'hint', 'help'" : "'undo', 'hint', 'again'"),
  wayOn: () => ({ purpose: 'for the next puzzle' }),
  progress(round, stats, _today, { player }) {
    const progress = stats.find(player)?.progress;
    return progress && starsOf(round) > 0 ? describeChapter(round, progress) : [];
  },
  dealName: ({ trackState }) => `puzzle ${trackState.number}`,
  onCard: ({ game, seed, trackState: puzzle }) => ({
    name: puzzleName(puzzle),
    command: commandToPaste([game.info.id], {
      puzzle: `${puzzle.number}`,
      seed: puzzle.seed === undefined ? seed : undefined,
    }),
  }),

  refusal({ game, typed }) {
    if (!game.course) return `${game.info.title} has no puzzles in the course.`;
    const lead = typed === '' ? 'Give a number' : `There is no puzzle ${quote(typed)}`;
    return `${lead}: ${game.info.title} has puzzles 1 to ${coursePuzzles(game).length}.`;
  },
  page: (progress, { games }) => describeCourse(games, progress),
  suggestion([next], isNewcomer) {
    const purpose = 'for the course';
    if (!next) return { name: 'Course', about: 'every puzzle is solved: see your stars', purpose };
    const about = `${next.game.info.title}, puzzle ${next.puzzle.number}`;
    return isNewcomer
      ? { name: 'Start', about, purpose }
      : { name: 'Course', about, purpose, extra: MAP };
  },
  menuItem(game, nextPuzzles) {
    const puzzle = nextPuzzles?.findLast((next) => next.game === game)?.puzzle;
    if (!puzzle) return undefined;
    const about = `puzzle ${puzzle.number}: ${puzzle.name ?? puzzle.chapter.title}`;
    const act = `course ${game.info.id}`;
    return { name: 'Course', about, settings: puzzle.settings, act, leads: true };
  },
  keys(inPlay) {
    const isListed = inPlay?.hasNamedDeals ?? true;
    return [{ key: '#', word: 'Course', command: 'course', about: 'the map of puzzles', isListed }];
  },
  records: {
    byGame: {
      title: 'Course',
      cell({ progress }, game) {
        const stars = courseStars(game, progress);
        const solved = stars.filter(Boolean).length;
        return solved > 0 ? `${solved} solved, ${describeStarTotal(stars)}` : '';
      },
    },
  },
};

/** `Puzzle 7: Lighthouse`. */
export function puzzleName({ number, name }: NumberedPuzzle): string {
  return name === undefined ? `Puzzle ${number}` : `Puzzle ${number}: ${name}`;
}

/** What a puzzle teaches: the puzzle's idea, or else the chapter's. */
export function ideaOf({ idea, chapter }: NumberedPuzzle): string {
  return idea ?? chapter.idea;
}

function titleOf({ game, trackState }: Round<NumberedPuzzle>): string {
  return `${game.info.title}. ${puzzleName(trackState)}.`;
}

/** After a win that completes a chapter, or a game's whole course. */
function describeChapter(
  { game, trackState }: Round<NumberedPuzzle>,
  progress: Progress,
): string[] {
  const { chapterNumber } = trackState;
  const all = courseStars(game, progress);
  if (!all.includes(0))
    return [`Every puzzle of this game is solved, with ${describeStarTotal(all)}!`];
  const puzzles = courseChapters(game)[chapterNumber - 1] ?? [];
  const stars = puzzles.map(({ number }) => all[number - 1] ?? 0);
  return stars.includes(0)
    ? []
    : [`Chapter ${chapterNumber} is complete, with ${describeStarTotal(stars)}!`];
}
