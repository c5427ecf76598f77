import { readFileSync } from 'node:fs';
import { createRandom } from '../../../src/base/random.ts';
import { parseSquare } from '../../../src/base/square.ts';
import { boardFromRows, squaresLeft } from '../../../src/board/board.ts';
import { initialPosition, isOver, legalMoves, play } from '../../../src/board/rules.ts';

export function randomStart(seed, rules, rows, columns, symbols) {
  const random = createRandom(seed, 'solver');
  const row = () => Array.from({ length: columns }, () => random.below(symbols)).join('');
  return initialPosition(boardFromRows(Array.from({ length: rows }, row)), rules);
}

/** Plays the moves by the plain rules. Throws unless they are well named and finish the game. */
export function playOut(start, moves) {
  const end = moves.reduce((position, { row, column }) => {
    for (const legal of legalMoves(position)) {
      if (legal.row === row && legal.column === column) return play(position, legal).value;
    }
    throw new Error(`No group starts at row ${row}, column ${column}.`);
  }, start);
  if (!isOver(end)) throw new Error('The moves leave the game unfinished.');
  return { left: squaresLeft(end.board), score: end.score };
}

/** The boards of a file in the plain form, each with the par in its comment if it has one. */
export function readBoards(path) {
  const blocks = readFileSync(path, 'utf8')
    .trim()
    .split(/(?:\r?\n){2,}/);
  return blocks.map((block) => ({
    board: boardFromRows(block.split(/\r?\n/).filter((line) => !line.startsWith(';'))),
    par: Number(/^; par (\d+)/m.exec(block)?.[1]),
  }));
}

/** Reads a move as `matchbox solve --json` prints it. */
export function squareNamed(name) {
  return parseSquare([name]).value.move;
}
