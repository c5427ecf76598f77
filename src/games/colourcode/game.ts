import { resolved } from '../../base/task.ts';
import { CODE_OPTION } from '../code.ts';
import type { Game, Reviewer } from '../game.ts';
import { RATING_OPTION } from '../rating.ts';
import { hint, solution, story, type Types } from './analysis.ts';
import { COURSE, DAILY } from './course.ts';
import { dealPuzzle, designedPuzzle, ownPuzzle, type Puzzle } from './deal.ts';
import { formatMove, parseMove } from './moves.ts';
import {
  code,
  fixedDealId,
  LEVELS,
  nextOptions,
  type Options,
  parseOptions,
  settingsOf,
  variant,
} from './options.ts';
import { dealRated, ratePuzzle } from './rated.ts';
import { judge, review, type TileVerdict } from './review/judge.ts';
import { describe, describeReturn, goal, nudge } from './review/text.ts';
import { markedBoard } from './review/view.ts';
import { initialState, legalMoves, observe, play } from './rules.ts';
import { text } from './text.ts';
import { boxView } from './view.ts';

const reviewer: Reviewer<Types, TileVerdict> = {
  judge,
  review,
  isSetback: ({ wrong }) => wrong !== undefined,
  goal,
  describeReturn,
  nudge,
  describe,
  board: markedBoard,
};

export const colourcode: Game<Types> = {
  info: {
    id: 'colourcode',
    aliases: ['colorcode'],
    title: 'Colour Code',
    summary: 'stack see-through tiles to match a picture',
    options: [
      { name: 'level', value: 'N', about: `1 to ${LEVELS.length}; from level 2, tiles turn` },
      { name: 'picture', value: 'NAME', about: 'make a picture of the course, as sunset' },
      { name: 'max-attempts', value: 'N', about: 'lose after N wrong stacks' },
      CODE_OPTION,
      RATING_OPTION,
      { name: 'tiles', about: 'show the box of tiles, and exit', show: boxView },
    ],
    levels: [
      'put 4 tiles in order',
      '2 tiles out of 4, and tiles turn',
      '3 tiles out of 6',
      '4 tiles out of 9',
      '6 tiles out of the whole box',
      '5 tiles out of 9, with false leads',
    ],
  },
  rules: {
    parseOptions,
    variant,
    settingsOf,
    fixedDealId,
    code,
    nextOptions,
    deal: (seed, options) => initialState(puzzleFor(seed, options), options.maxAttempts),
    parseMove,
    formatMove,
    legalMoves,
    isOver: ({ status }) => status !== 'playing',
    play,
    observe,
    measure: ({ attempts }) => attempts,
    metric: () => ({ best: 'lowest', countsLosses: false }),
    spoilsCleanWin: ({ kind }) => kind === 'wrong' || kind === 'lifted',
  },
  analysis: {
    outcome: ({ state }) => resolved({ won: state.status === 'won' }),
    par: () => resolved({ value: 1, proven: true }),
    hint: (step) => resolved(hint(step)),
    solution: (step) => resolved(solution(step)),
    story,
  },
  text,
  reviewer,
  course: COURSE,
  daily: DAILY,
  ladder: {
    rate: ({ puzzle }) => ratePuzzle(puzzle),
    identify: ({ puzzle }) => puzzle.target.join(''),
  },
};

function puzzleFor(seed: string, { level, picture, ownPicture, rating }: Options): Puzzle {
  if (picture) return designedPuzzle(picture);
  if (ownPicture) return ownPuzzle(ownPicture, level);
  return rating ? dealRated(seed, rating) : dealPuzzle(seed, level);
}
