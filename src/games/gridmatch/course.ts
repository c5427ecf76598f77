import type { Chapter } from '../game.ts';

const CHAPTERS = [
  ['First groups', 'Remove groups of three or more until the board is clear.', 1],
  ['Falling squares', 'Squares fall into a gap, and can land in a new group.', 1],
  ['Order matters', 'The same groups in another order leave a different board.', 2],
  ['Closing columns', 'An empty column closes up, and brings its two sides together.', 2],
  ['Leave the big group', 'A big group can wait, and collect the strays of its symbol.', 3],
  ['From the bottom', 'A low move shifts everything above it.', 4],
  ['Count the symbols', 'Never leave one or two of a symbol.', 5],
  ['The long plan', 'Look several moves ahead.', 5],
] as const;

export const course: readonly Chapter[] = CHAPTERS.map(([title, idea, level], chapter) => ({
  title,
  idea,
  puzzles: [1, 2, 3, 4, 5].map((at) => ({
    seed: `course-${chapter * 5 + at}`,
    settings: { level: String(level) },
  })),
}));
