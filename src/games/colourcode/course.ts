import type { Chapter } from '../game.ts';
import type { RawOptions } from '../options.ts';

export const COURSE: readonly Chapter[] = [2, 2, 3, 3, 4, 4, 5, 5].map((level, chapter) => ({
  title: `Chapter ${chapter + 1}`,
  idea: 'The top tile is one that you can see whole.',
  puzzles: [1, 2, 3, 4, 5].map((at) => ({
    name: `Picture ${5 * chapter + at}`,
    seed: `${5 * chapter + at}`,
    settings: { level: String(level) },
  })),
}));

export const DAILY: readonly RawOptions[] = [2, 2, 3, 3, 4, 4, 5].map((level) => ({
  level: String(level),
}));
