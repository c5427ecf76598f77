// The course: each game's numbered puzzles, in chapters of five.
import type { Progress } from '../../ledger/progress.ts';
import { startDeal } from '../../session/commands/deal.ts';
import { dealKey } from '../../session/round.ts';
import type { CommandResult, RoundContext, Track } from '../../session/session.ts';
import type { HomeFacts, TrackSuggestion } from '../../session/track.ts';
import { freePlay, offerAgain } from '../free/track.ts';
import { COURSE_COMMANDS, dealFollowing, dealOnward } from './commands.ts';
import {
  COURSE,
  type CourseTypes,
  coursePuzzles,
  courseStars,
  type NumberedPuzzle,
  nextPuzzle,
  puzzleDeal,
  puzzleOf,
} from './puzzles.ts';
import { courseText } from './text.ts';

type NextPuzzles = CourseTypes['suggestion'];

export const course: Track<CourseTypes> = {
  id: COURSE,
  commands: COURSE_COMMANDS,
  pageCommand: 'course',
  hasNamedDeals: true,
  hasBests: false,
  hasSetSeed: ({ trackState }) => trackState.seed !== undefined,
  aimsAtPar: () => false,
  recordFacts: ({ trackState }) => ({ puzzle: trackState.number }),
  commandsAtEnd: (round) =>
    round.log.now.outcome?.won ? ['next', ...offerAgain(round)] : ['again', 'next'],
  start: dealOnward,
  next: dealFollowing,
  again,
  reset: (context) =>
    context.round.trackState.seed === undefined ? again(context) : freePlay.reset(context),
  suggest,
  text: courseText,

  // A save names its puzzle in a comment, which may be wrong.
  claim(deal, { save }) {
    const puzzle =
      save?.puzzle === undefined ? undefined : coursePuzzles(deal.game)[save.puzzle - 1];
    const named = puzzle && puzzleDeal(deal.game, puzzle, deal.seed);
    return named && dealKey(named) === dealKey(deal) ? named : undefined;
  },
  commandFor({ game, trackState: { number } }, chosenBy, previous) {
    const isFollowing = previous?.game === game && puzzleOf(previous)?.number === number - 1;
    const isByRecords = chosenBy === 'course' || (chosenBy === 'next' && !isFollowing);
    return isByRecords ? `puzzle ${game.info.id} ${number}` : undefined;
  },
  restsOn(rounds) {
    const games = new Set(rounds.map(({ game }) => game.info.id));
    return ({ game, puzzle }) => puzzle !== undefined && games.has(game);
  },
};

/** A puzzle that has no seed is shuffled afresh. */
function again(context: RoundContext<NumberedPuzzle>): CommandResult {
  const { session, round } = context;
  return startDeal(context, puzzleDeal(round.game, round.trackState, session.seed), 'discarded');
}

/** Suggests the next puzzle. Once every puzzle is solved, suggests the map, ranked last. */
function suggest({ games, last, progress }: HomeFacts): TrackSuggestion<NextPuzzles> | undefined {
  if (!games.some((game) => game.course)) return undefined;
  const firsts = games
    .flatMap((game) => {
      const puzzle = nextPuzzle(game, progress);
      return puzzle ? { game, puzzle } : [];
    })
    .sort((a, b) => turnOf(a, progress) - turnOf(b, progress));
  // After a puzzle the course goes on in that game, from where the player was.
  const from = last?.puzzle;
  const same = firsts.find(({ game }) => from !== undefined && game.info.id === last?.game);
  const first = same ?? firsts[0];
  if (!first) return { line: 'course', rank: 3, facts: [] };
  const { game } = first;
  const puzzle = (same && nextPuzzle(game, progress, from)) ?? first.puzzle;
  const { id } = game.info;
  return {
    line: puzzle.number === first.puzzle.number ? `course ${id}` : `puzzle ${id} ${puzzle.number}`,
    rank: from === undefined ? 1 : 0,
    facts: [{ game, puzzle }, ...firsts],
  };
}

/** A chapter that is begun comes first. Then the games take turns a chapter at a time. */
function turnOf({ game, puzzle }: NextPuzzles[number], progress: Progress): number {
  const { chapter, chapterNumber, number } = puzzle;
  const from = (chapterNumber - 1) * chapter.puzzles.length;
  return courseStars(game, progress).slice(from, number).some(Boolean) ? 0 : chapterNumber;
}
