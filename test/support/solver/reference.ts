import { squaresLeft } from '../../../src/board/board.ts';
import { legalMoves, play } from '../../../src/board/rules.ts';

/** More is better, under either rules. */
export function valueOfResult(rules, { left, score }) {
  return rules === 'samegame' ? score : 0 - left;
}

/** The best worth there is, by trying every move with the plain rules. */
export function bruteForce(position, known = new Map()) {
  const key = position.board.columns.join('/');
  if (!known.has(key)) {
    const children = [...legalMoves(position)].map((move) => play(position, move).value);
    const here = valueOfResult(position.rules, { ...position, left: squaresLeft(position.board) });
    const best =
      children.length === 0 ? here : Math.max(...children.map((child) => bruteForce(child, known)));
    // A finished game has its closing score already, so only what is still to come is kept.
    known.set(key, best - position.score);
  }
  return known.get(key) + position.score;
}
