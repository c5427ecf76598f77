import { randomFrom } from '../../../../src/base/random.ts';
import { boardOf, squaresLeft } from '../../../../src/games/gridmatch/board.ts';
import { isOver, movesOf, play, startAt } from '../../../../src/games/gridmatch/rules.ts';

export function randomStart(seed, rules, rows, columns, symbols) {
  const random = randomFrom(seed, 'solver');
  const row = () => Array.from({ length: columns }, () => random.below(symbols)).join('');
  return startAt(boardOf(Array.from({ length: rows }, row)), rules);
}

/** Plays the moves by the plain rules. Throws unless they are well named and finish the game. */
export function replay(start, moves) {
  const end = moves.reduce((position, { row, column }) => {
    for (const legal of movesOf(position)) {
      if (legal.row === row && legal.column === column) return play(position, legal).value;
    }
    throw new Error(`No group starts at row ${row}, column ${column}.`);
  }, start);
  if (!isOver(end)) throw new Error('The moves leave the game unfinished.');
  return { left: squaresLeft(end.board), score: end.score };
}
