// npm run bench -- advice [BOARDS]
import { createRandom } from '../../../src/base/random.ts';
import { formatRows } from '../../../src/board/board.ts';
import { groupAt } from '../../../src/board/groups.ts';
import { legalMoves, play } from '../../../src/board/rules.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { drive } from '../../support/game.ts';
import { LESSONS, movesByLesson } from '../../support/gridmatch/lessons.ts';
import {
  countEach,
  fewestStrays,
  follow,
  letWait,
  lowest,
  METHOD,
} from '../../support/gridmatch/method.ts';
import { canClear, chanceOf, fromRows, movesOf, without } from '../../support/gridmatch/plain.ts';
import { printResult } from './measure.ts';

const LEVELS = ['2', '3', '4', '5'];
const SAMEGAME_BOARDS = 50;
const game = drive(gridmatch);

const heightOf = (board, group) =>
  Math.min(...group.map((square) => Math.max(...board.map((column) => column.indexOf(square)))));

const PLAYERS = {
  'step 1': [countEach],
  'step 1, and the fewest strays': [countEach, fewestStrays],
  'steps 1 and 2': [countEach, fewestStrays, letWait],
  'the whole method': METHOD,
  'the lowest group first': [(board, moves) => lowest(moves, (group) => heightOf(board, group))],
  'the highest group first': [(board, moves) => lowest(moves, (group) => -heightOf(board, group))],
};

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function run([count = '200']) {
  const dealAll = (settings) =>
    Array.from({ length: Number(count) }, (_, seed) => game.deal(`advice-${seed}`, settings));
  const boardsOf = (settings) => dealAll(settings).map(({ board }) => fromRows(formatRows(board)));
  const levels = LEVELS.map((level) => boardsOf({ level }));
  comparePlayers(levels, boardsOf({}));
  compareLessons(levels.flat());
  compareSameGame(dealAll({ rules: 'samegame' }).slice(0, SAMEGAME_BOARDS));
}

function comparePlayers(levels, usual) {
  const chances = levels.map((boards) => mean(boards.map((board) => chanceOf(board))));
  const left = (steps) => mean(usual.map((board) => squaresLeft(board, steps))).toFixed(1);
  console.log(`  cleared at levels ${LEVELS.join(', ')}; squares left on the usual board`);
  printResult('at random', `${chances.map(percent).join(' ')}; ${left([])}`);
  for (const [name, steps] of Object.entries(PLAYERS)) {
    const shares = levels.map((boards) => mean(boards.map((board) => chanceBy(board, steps))));
    printResult(name, `${shares.map(percent).join(' ')}; ${left(steps)}`);
    if (steps !== METHOD) continue;
    const ratios = shares.map((share, at) => `${(share / chances[at]).toFixed(1)}x`);
    printResult('  against random play', ratios.join(' '), 'at least 3x');
  }
}

/** The exact chance of clearing, for a player who breaks ties at random. */
function chanceBy(board, steps, known = new Map()) {
  if (board.length === 0) return 1;
  const key = JSON.stringify(board);
  if (!known.has(key)) {
    const moves = follow(board, steps);
    const chances = moves.map((group) => chanceBy(without(board, group), steps, known));
    known.set(key, moves.length > 0 ? mean(chances) : 0);
  }
  return known.get(key);
}

function squaresLeft(board, steps, random = createRandom('advice', JSON.stringify(board))) {
  const moves = follow(board, steps);
  if (moves.length === 0) return board.flat().length;
  return squaresLeft(without(board, random.pick(moves)), steps, random);
}

/** Each lesson of the course, as advice for the first move of boards that were not chosen for it. */
function compareLessons(boards) {
  console.log('  first moves that keep the win, where a lesson applies: by the lesson; at random');
  const judged = boards.map((board) => {
    const winning = movesOf(board)
      .filter((group) => canClear(without(board, group), () => true))
      .flat();
    return {
      board,
      share: (moves) => mean(moves.map(([square]) => Number(winning.includes(square)))),
    };
  });
  for (const [title, lesson] of Object.entries(LESSONS)) {
    const cases = judged.flatMap(({ board, share }) => {
      const advised = movesByLesson(lesson, board);
      return advised.length > 0 ? [[share(advised), share(movesOf(board))]] : [];
    });
    const shares = [0, 1].map((at) => percent(mean(cases.map((pair) => pair[at]))));
    printResult(`${title} (${cases.length} boards)`, shares.join('; '));
  }
}

/** SameGame's help says to save up for big groups. This player takes a smallest group first. */
function compareSameGame(starts) {
  const random = createRandom('advice', 'samegame');
  const scoreBy = (narrow) => (position) => {
    const moves = narrow(position.board, legalMoves(position));
    if (moves.length === 0) return position.score;
    return scoreBy(narrow)(play(position, random.pick(moves)).value);
  };
  const savesUp = (board, moves) => lowest(moves, (move) => groupAt(board, move).length);
  const scores = [savesUp, (_, moves) => moves].map((narrow) => mean(starts.map(scoreBy(narrow))));
  printResult("SameGame's mean score: saving up; at random", scores.map(Math.round).join('; '));
}
