import type { Square } from '../../../base/square.ts';
import { groupAt } from '../../../board/groups.ts';
import { type BoardState, MIN_GROUP } from '../../../board/rules.ts';
import type { Why } from '../../reviewer.ts';

/** More marks than this show nothing that a person can take in. */
const MAX_MARKED = 2;

/** The squares of a reason that both displays mark. A stray's partners have another sign. */
export function markedSquares({ kind, squares, stray }: Why): readonly Square[] {
  if (stray) return [stray.square];
  if (squares.length <= MAX_MARKED) return squares;
  // Each stranded square is a fact by itself, but another best line may leave other squares.
  return kind === 'stranded' ? squares.slice(0, 1) : [];
}

export function isInGroup({ board, rules }: BoardState, square: Square): boolean {
  return groupAt(board, square).length >= MIN_GROUP[rules];
}

/** The key's word for those squares. The method calls a square a stray only if it is in no group. */
export function labelOf({ kind, stray }: Why, state: BoardState): string {
  if (stray && !isInGroup(state, stray.square)) return 'stray';
  return kind === 'tooFew' ? 'too few' : kind === 'bestLeaves' ? 'left over' : 'stranded';
}
