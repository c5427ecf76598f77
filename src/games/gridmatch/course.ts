// Chosen by test/tools/gridmatch-course.ts. A released puzzle never changes.
import type { Chapter } from '../game.ts';

/** Counting is all that this puzzle takes, so it teaches that in place of its chapter's idea. */
const COUNTING = {
  seed: 'course-1-1392',
  idea: 'Count each symbol. When a move would leave just one or two of it, let that group wait.',
};

/** A puzzle is a deal of the chapter's level, from the seed `course-CHAPTER-NUMBER`. */
const CHAPTERS = [
  {
    title: 'Falling squares',
    idea: 'A stray is a square in no group. When strays can fall into a group, pick the move that leaves fewest strays.',
    level: 1,
    numbers: [953, 1392, 47, 1328, 1023],
  },
  {
    title: 'Order matters',
    idea: 'When you have a choice, look one move further: count each symbol, and then the strays.',
    level: 1,
    numbers: [9, 30, 52, 26, 59],
  },
  {
    title: 'Closing columns',
    idea: 'When a stray can join a group across a column, empty that column. Count each symbol first.',
    level: 2,
    numbers: [2, 12, 19, 8, 25],
  },
  {
    title: 'Let the big group wait',
    idea: 'When the biggest group would leave one or two of its symbol, let it wait for those strays.',
    level: 2,
    numbers: [37, 11, 16, 34, 52],
  },
  {
    title: 'Look after the strays',
    idea: 'When a stray can only go with one group, let that group wait. Open with one that no stray needs.',
    level: 3,
    numbers: [3, 165, 121, 77, 102],
  },
  {
    title: 'Keep partners together',
    idea: 'When a fall would break a group, or part a stray from one, open with a move that does neither.',
    level: 4,
    numbers: [218, 811, 722, 111, 529],
  },
  {
    title: 'Save the rare symbol',
    idea: 'When the rarest symbol starts with one group, let that group wait until a stray has joined it.',
    level: 4,
    numbers: [129, 95, 11, 145, 166],
  },
  {
    title: 'Break a group',
    idea: 'When a move splits a group, look one move further. If it then leaves fewest strays, play it.',
    level: 5,
    numbers: [21, 33, 35, 34, 30],
  },
];

export const course: readonly Chapter[] = CHAPTERS.map(({ title, idea, level, numbers }, at) => ({
  title,
  idea,
  puzzles: numbers.map((number) => {
    const seed = `course-${at + 1}-${number}`;
    return { seed, settings: { level: String(level) }, ...(seed === COUNTING.seed && COUNTING) };
  }),
}));
