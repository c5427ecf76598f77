// Chosen by test/tools/gridmatch-course.ts. A released puzzle never changes.
import type { Chapter } from '../game.ts';

/** A puzzle is a deal of the chapter's level, from the seed `course-CHAPTER-NUMBER`. */
const CHAPTERS = [
  {
    title: 'Falling squares',
    idea: 'Squares fall into a gap, and can land in a new group.',
    level: 1,
    numbers: [953, 1392, 47, 1328, 1023],
  },
  {
    title: 'Order matters',
    idea: 'Two groups can go in either order, but only one order clears the board.',
    level: 1,
    numbers: [9, 30, 52, 26, 59],
  },
  {
    title: 'Closing columns',
    idea: 'An empty column closes up, and the squares on its two sides meet.',
    level: 2,
    numbers: [2, 12, 19, 8, 25],
  },
  {
    title: 'Leave the big group',
    idea: 'Let the biggest group wait until stray squares of its symbol have joined it.',
    level: 2,
    numbers: [37, 11, 16, 34, 52],
  },
  {
    title: 'Work from the bottom',
    idea: 'A move on the bottom row shifts everything above it, so start there.',
    level: 3,
    numbers: [3, 165, 121, 77, 102],
  },
  {
    title: 'Work from the top',
    idea: 'Take a high group first, before a lower move shifts what is under it.',
    level: 4,
    numbers: [218, 811, 722, 111, 529],
  },
  {
    title: 'Save the rare symbol',
    idea: 'The rarest symbol has one group: keep it until more squares join it.',
    level: 4,
    numbers: [129, 95, 11, 145, 166],
  },
  {
    title: 'Break a group',
    idea: 'Not every group can be kept: start with a move that splits one.',
    level: 5,
    numbers: [21, 33, 35, 34, 30],
  },
];

export const course: readonly Chapter[] = CHAPTERS.map(({ title, idea, level, numbers }, at) => ({
  title,
  idea,
  puzzles: numbers.map((number) => ({
    seed: `course-${at + 1}-${number}`,
    settings: { level: String(level) },
  })),
}));
