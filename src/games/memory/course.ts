import type { Chapter, CoursePuzzle } from '../game.ts';
import type { RawOptions } from '../options.ts';
import { COMPUTER } from './options.ts';

/** docs/developers/courses.md says how these are measured. None has a seed, so each try is shuffled afresh. */
export const COURSE: readonly Chapter[] = [
  {
    title: 'Colours',
    idea: 'A wrong guess still shows you a card, so remember where it lies.',
    puzzles: [
      puzzle('Six cards', standard(1)),
      puzzle('Six, two a turn', classic(1)),
      puzzle('Twelve, two a turn', classic(2)),
      puzzle('Twelve, guess limit', limited(2, 11)),
      puzzle('Twelve cards', standard(2)),
    ],
  },
  {
    title: 'Shapes',
    idea: 'A pair has one colour and one shape, so say both to yourself.',
    puzzles: [
      puzzle('Sixteen, two a turn', classic(3)),
      puzzle('Sixteen, easy rival', versus(3, 1)),
      puzzle('Sixteen, guess limit', limited(3, 15)),
      puzzle('Sixteen, medium rival', versus(3, 2)),
      puzzle('Sixteen cards', standard(3)),
    ],
  },
  {
    title: 'The full table',
    idea: 'Turn new cards in order, so that you always know which you have seen.',
    puzzles: [
      puzzle('Full, two a turn', classic(4)),
      puzzle('Full, easy rival', versus(4, 1)),
      puzzle('Full, guess limit', limited(4, 23)),
      puzzle('Full, medium rival', versus(4, 2)),
      puzzle('Full table', standard(4)),
    ],
  },
  {
    title: 'Beat the computer',
    idea: 'Your rival sees each new card too, so it can pay to turn one that you know.',
    puzzles: [
      puzzle('Twelve, easy rival', versus(2, 1)),
      puzzle('Twelve, medium rival', versus(2, 2)),
      puzzle('Twelve, hard rival', versus(2, 3)),
      puzzle('Sixteen, hard rival', versus(3, 3)),
      puzzle('Full, hard rival', versus(4, 3)),
    ],
  },
];

/** A perfect memory always wins each of these, so a first try is never lost to luck. */
export const DAILY: readonly RawOptions[] = [
  standard(1),
  classic(2),
  standard(2),
  classic(3),
  standard(3),
  classic(4),
  standard(4),
];

function puzzle(name: string, settings: RawOptions): CoursePuzzle {
  return { name, settings };
}

function standard(level: number): RawOptions {
  return { level: String(level) };
}

function classic(level: number): RawOptions {
  return { ...standard(level), rules: 'classic' };
}

/** The course allows a guess for each of the other cards, so bad luck alone never loses. */
function limited(level: number, guesses: number): RawOptions {
  return { ...standard(level), 'max-guesses': String(guesses) };
}

function versus(level: number, skill: number): RawOptions {
  return { ...standard(level), versus: COMPUTER, skill: String(skill) };
}
