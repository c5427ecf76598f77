import { formatSquare, type Square } from '../../../base/square.ts';
import { groupAt } from '../../../board/groups.ts';
import { type BoardState, MIN_GROUP } from '../../../board/rules.ts';
import { playFound } from '../../../solver/plan.ts';
import type { Marks, Why } from '../../reviewer.ts';
import { SquareTracker } from './square-tracker.ts';

export type MarkKind = 'reason' | 'played' | 'better' | 'partner';

/** A position with at most one mark to a square, by the square's name. */
export interface Marked {
  readonly position: BoardState;
  readonly kinds: ReadonlyMap<string, MarkKind>;
}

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

export function markBefore(position: BoardState, marks: Marks<Square>): Marked {
  const { played, better, verdict } = marks;
  return mark(position, [
    ['partner', verdict?.why?.stray?.partners ?? []],
    ['better', better ? groupAt(position.board, better) : []],
    ['played', played ? groupAt(position.board, played) : []],
    ['reason', reasonSquares(marks)],
  ]);
}

/** Where a mistake would leave its stray and the partners that it does not take. */
export function markAfter(
  position: BoardState,
  { played, verdict }: Marks<Square>,
): Marked | undefined {
  const stray = verdict?.why?.stray;
  if (!played || !stray) return undefined;
  const tracker = new SquareTracker(position);
  const after = tracker.play(tracker.start, [played]);
  const landed = (square: Square) => tracker.find(after, tracker.idAt(tracker.start, square)) ?? [];
  return mark(playFound(position, played), [
    ['partner', stray.partners.flatMap(landed)],
    ['reason', [stray.square].flatMap(landed)],
  ]);
}

export function isDrawn(kind: MarkKind, boards: readonly Marked[]): boolean {
  return boards.some(({ kinds }) => [...kinds.values()].includes(kind));
}

/** The key's word for a reason's squares. The method calls a square in no group a stray. */
export function reasonLabel(position: BoardState, marks: Marks<Square>): string {
  const squares = reasonSquares(marks);
  const kind = marks.verdict?.why?.kind;
  if (kind === 'bestLeaves') return 'left after best play';
  if (!squares.some((square) => isInGroup(position, square)))
    return squares.length > 1 ? 'strays' : 'stray';
  return kind ? 'stranded' : 'keep in mind';
}

/** The key's words for the partners. Those in the played group have that group's mark instead. */
export function partnerLabel({ kinds }: Marked, { verdict }: Marks<Square>): string {
  const { partners = [], needed } = verdict?.why?.stray ?? {};
  const others = partners.filter((square) => kinds.get(formatSquare(square)) !== 'played');
  if (needed) return 'can join the group';
  const noun = others.length > 1 ? 'partners' : 'partner';
  return `its ${others.length < partners.length ? 'other ' : ''}${noun}`;
}

function reasonSquares({ verdict, strays = [] }: Marks<Square>): readonly Square[] {
  return verdict?.why ? markedSquares(verdict.why) : strays;
}

/** A later mark replaces an earlier one. */
function mark(position: BoardState, marks: [MarkKind, readonly Square[]][]): Marked {
  const named = marks.flatMap(([kind, squares]) =>
    squares.map((square) => [formatSquare(square), kind] as const),
  );
  return { position, kinds: new Map(named) };
}
