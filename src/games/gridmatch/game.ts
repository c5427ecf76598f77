import { formatSquare, parseSquare } from '../../base/square.ts';
import { MAX_COLUMNS, MAX_ROWS, MAX_SYMBOLS } from '../../board/board.ts';
import { isOver, legalMoves, measure } from '../../board/rules.ts';
import { CODE_OPTION } from '../code.ts';
import type { Game, Reviewer } from '../game.ts';
import { RATING_OPTION } from '../rating.ts';
import { hint, par, solution, type Types } from './analysis.ts';
import { course } from './course.ts';
import { deal } from './deal.ts';
import { rateBoard } from './levels/rated.ts';
import { LEVELS } from './levels/table.ts';
import {
  code,
  fixedDealId,
  formatBoardSetting,
  nextOptions,
  parseOptions,
  settingsOf,
  variant,
} from './options.ts';
import { followStray } from './review/follow.ts';
import { judge, type MoveVerdict, mistakeToCoach, prepare, review } from './review/judge.ts';
import { outcomeAgainstChance } from './review/random-games.ts';
import { describe, describeCount, describeProgress, goal, nudge } from './review/text.ts';
import { markedBoard } from './review/view.ts';
import { observe, playMove } from './rules.ts';
import { text } from './text.ts';

const reviewer: Reviewer<Types, MoveVerdict> = {
  judge,
  review,
  mistakeToCoach,
  prepare,
  followStray,
  goal,
  nudge,
  describeProgress,
  describeCount,
  describe,
  board: markedBoard,
};

export const gridmatch: Game<Types> = {
  info: {
    id: 'gridmatch',
    title: 'GridMatch',
    summary: 'remove groups of squares; the rest fall',
    options: [
      { name: 'level', value: 'N', about: `a board to clear, from 1 (easy) to ${LEVELS.length}` },
      {
        name: 'size',
        value: 'ROWSxCOLS',
        about: `the board's size, up to ${MAX_ROWS}x${MAX_COLUMNS} (usually 8x10)`,
      },
      {
        name: 'symbols',
        value: 'N',
        about: `how many symbols, from 2 to ${MAX_SYMBOLS} (usually 4)`,
      },
      { name: 'clearable', about: 'deal a board that can be cleared' },
      {
        name: 'rules',
        value: 'RULES',
        about: 'standard, or samegame: groups of 2, played for a score',
      },
      {
        name: 'board',
        value: 'FILE',
        about: 'play the board in this file',
        isBoardFile: true,
        toFile(setting) {
          // The size line stops the reader from taking a row for a heading or for labels.
          const rows = setting.split(' ');
          return [`${rows.length}x${[...(rows[0] ?? '')].length}`, ...rows];
        },
      },
      CODE_OPTION,
      RATING_OPTION,
    ],
    levels: LEVELS.map(({ size }) => `clear ${size.height}x${size.width}, ${size.symbols} symbols`),
    levelsStandAlone: true,
    searchesForPar: true,
    presets: [
      { word: 'clearable', about: 'a board that can be cleared', settings: { clearable: 'yes' } },
      {
        word: 'samegame',
        about: 'groups of 2, played for a score',
        settings: { rules: 'samegame' },
      },
    ],
  },
  rules: {
    parseOptions,
    variant,
    settingsOf,
    fixedDealId,
    code,
    nextOptions,
    deal,
    parseMove: parseSquare,
    formatMove: formatSquare,
    legalMoves,
    isOver,
    play: playMove,
    observe,
    measure,
    metric: (name) => ({
      best: name.includes('samegame') ? 'highest' : 'lowest',
      countsLosses: true,
      againstPar: !name.includes('samegame'),
    }),
  },
  analysis: { outcome: outcomeAgainstChance, hint, solution, par },
  text,
  reviewer,
  course,
  daily: [2, 3, 3, 4, 4, 5, 6].map((level) => ({ level: String(level) })),
  ladder: { rate: rateBoard, identify: ({ board }) => formatBoardSetting(board) },
};
