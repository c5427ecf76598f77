import type { Chapter, CoursePuzzle } from '../game.ts';
import type { RawOptions } from '../options.ts';
import { COMPUTER } from './options.ts';

/** docs/memory.md says how these are measured. None has a seed, so each try is shuffled afresh. */
export const COURSE: readonly Chapter[] = [
  {
    title: 'Colours',
    idea: 'A wrong guess shows you a card, so remember where it lies.',
    puzzles: [
      puzzle('Six cards', standard(1)),
      puzzle('Six, two at a time', classic(1)),
      puzzle('Six in five guesses', limited(1, 5)),
      puzzle('Twelve, two at a time', classic(2)),
      puzzle('Twelve cards', standard(2)),
    ],
  },
  {
    title: 'Shapes',
    idea: 'A pair has one colour and one shape, so say both to yourself.',
    puzzles: [
      puzzle('Sixteen, two at a time', classic(3)),
      puzzle('Sixteen in fifteen', limited(3, 15)),
      puzzle('Sixteen cards', standard(3)),
      puzzle('Easy rival, twelve', versus(2, 1)),
      puzzle('Easy rival, sixteen', versus(3, 1)),
    ],
  },
  {
    title: 'The full table',
    idea: 'Turn new cards in order, so that you know which you have seen.',
    puzzles: [
      puzzle('Full, two at a time', classic(4)),
      puzzle('Full in twenty-three', limited(4, 23)),
      puzzle('Easy rival, full', versus(4, 1)),
      puzzle('Full table', standard(4)),
      puzzle('Fair rival, twelve', versus(2, 2)),
    ],
  },
  {
    title: 'Beat the computer',
    idea: 'Each new card that you turn is shown to your rival too.',
    puzzles: [
      puzzle('Fair rival, sixteen', versus(3, 2)),
      puzzle('Fair rival, full', versus(4, 2)),
      puzzle('Hard rival, twelve', versus(2, 3)),
      puzzle('Hard rival, sixteen', versus(3, 3)),
      puzzle('Hard rival, full', versus(4, 3)),
    ],
  },
];

/** Only the first try counts, so each is one that a perfect memory always wins. */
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

function limited(level: number, guesses: number): RawOptions {
  return { ...standard(level), 'max-guesses': String(guesses) };
}

function versus(level: number, skill: number): RawOptions {
  return { ...standard(level), versus: COMPUTER, skill: String(skill) };
}
