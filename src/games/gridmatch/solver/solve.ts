import type { Search } from '../../../base/search.ts';
import type { Square } from '../../square.ts';
import { squaresLeft } from '../board.ts';
import { movesOf, type Position, play } from '../rules.ts';

export interface Solution {
  left: number;
  score: number;
  proven: boolean;
  moves: readonly Square[];
}

const POSITIONS = { play: 20_000, full: 200_000 } as const;

/** The best way to finish a game that a fixed amount of work can find. */
export function* solve(position: Position, effort: 'play' | 'full'): Search<Solution> {
  const seen = new Set<string>();
  const worth = (end: Omit<Solution, 'proven'>): number =>
    position.rules === 'samegame' ? end.score : -end.left;
  let best: Omit<Solution, 'proven'> | undefined;
  const cleared = (): boolean => position.rules === 'standard' && best?.left === 0;
  function* visit(at: Position, moves: readonly Square[]): Search<void> {
    const key = `${at.score} ${at.board.columns.join('/')}`;
    if (seen.has(key) || seen.size >= POSITIONS[effort] || cleared()) return;
    if (seen.add(key).size % 50 === 0) yield;
    const squares = [...movesOf(at)];
    const end = { left: squaresLeft(at.board), score: at.score, moves };
    if (squares.length === 0 && (!best || worth(end) > worth(best))) best = end;
    for (const square of squares) {
      const next = play(at, square);
      if (next.ok) yield* visit(next.value, [...moves, square]);
    }
  }
  yield* visit(position, []);
  return { left: 0, score: 0, moves: [], ...best, proven: seen.size < POSITIONS[effort] };
}
