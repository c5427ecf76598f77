import { formatSquare, parseSquare } from '../../base/square.ts';
import { resolved } from '../../base/task.ts';
import type { Game } from '../game.ts';
import type { RawOptions } from '../options.ts';
import { hint, solution, story, type Types } from './analysis.ts';
import { COURSE, DAILY } from './course.ts';
import { LEVELS } from './deal.ts';
import { observe } from './observe.ts';
import { COMPUTER, parseOptions, settingsOf, variant } from './options.ts';
import { reviewer } from './review/reviewer.ts';
import { isDrawn, isLostBySlips, isOver, isWon, legalCards, measure, opponent } from './rules.ts';
import { initialState, squareOf } from './state.ts';
import { text } from './text.ts';
import { play } from './turn.ts';

/** The menu's level for two players. On level 1's six cards, one turn can take every pair. */
const LEVEL_FOR_TWO = '3';

export const memory: Game<Types> = {
  info: {
    id: 'memory',
    title: 'Colour & Shape Match',
    summary: 'find the pairs among face-down cards',
    options: [
      { name: 'level', value: 'N', about: '1 (6 cards) to 4 (24 cards)' },
      {
        name: 'rules',
        value: 'NAME',
        about: 'standard, gentle (no limit) or classic (two cards a turn)',
      },
      { name: 'max-guesses', value: 'N', about: 'allow N guesses for each open card, not 3 slips' },
      { name: 'versus', value: 'NAME', about: "play against a friend, or against 'computer'" },
      { name: 'skill', value: 'N', about: 'how much the computer remembers, 1 to 3' },
    ],
    levels: LEVELS.map(
      ({ rows, columns, shape }) =>
        `${rows * columns} cards, by colour${shape ? '' : ' and shape'}`,
    ),
    presets: [
      {
        word: 'gentle',
        about: 'for a child: no limit and no clock',
        settings: { rules: 'gentle' },
      },
      { word: 'classic', about: 'two cards a turn, and no limit', settings: { rules: 'classic' } },
      {
        word: 'limit',
        about: 'a plain limit on guesses for each open card',
        settings: { 'max-guesses': '5' },
        argument: 'max-guesses',
      },
      { word: 'easy', about: 'against a forgetful computer', settings: computerAt(1) },
      { word: 'medium', about: 'against a computer with a fair memory', settings: computerAt(2) },
      { word: 'hard', about: 'against a computer that never forgets', settings: computerAt(3) },
      {
        word: 'versus',
        about: 'two players at one keyboard',
        settings: { versus: 'friend', level: LEVEL_FOR_TWO },
        argument: 'versus',
      },
    ],
    hiddenInformation: true,
  },
  rules: {
    parseOptions,
    variant,
    settingsOf,
    deal: initialState,
    parseMove: parseSquare,
    formatMove: formatSquare,
    legalMoves: (state) => legalCards(state).map((place) => squareOf(state.deal, place)),
    isOver,
    play,
    observe,
    measure,
    metric: (name) =>
      name.includes('versus')
        ? { best: 'highest', countsLosses: true }
        : { best: 'lowest', countsLosses: false },
    spoilsCleanWin: ({ outcome, seat }) => outcome === 'slip' && seat === 0,
    opponent,
    isForChild: ({ rules }) => rules === 'gentle',
    easierMode: (state) => (isLostBySlips(state) ? 'gentle' : undefined),
  },
  analysis: {
    outcome: ({ state }) => resolved({ won: isWon(state), drawn: isDrawn(state) }),
    par: ({ state }) => resolved({ value: state.deal.par, proven: true }),
    hint: (step) => resolved(hint(step)),
    solution: (step) => resolved(solution(step)),
    story,
  },
  text,
  reviewer,
  course: COURSE,
  daily: DAILY,
};

function computerAt(skill: number): RawOptions {
  return { versus: COMPUTER, skill: String(skill), level: LEVEL_FOR_TWO };
}
