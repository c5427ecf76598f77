import type { Random } from '../../base/random.ts';
import { type Square, topLeftmost } from '../square.ts';
import { type Board, type BoardSize, buildBoard } from './board.ts';

/** How many repaints are weighed before one is made. Changing it would change every deal. */
const CANDIDATES = 60;

export interface ClearableBoard {
  readonly board: Board;
  /** Moves that clear it. */
  readonly moves: readonly Square[];
}

/** A square of the deal, wherever it has fallen to. */
interface Piece {
  /** Its number on the full board. */
  readonly id: number;
  /** A bit for each symbol that it must not take: those of removed groups that it touched. */
  readonly barred: number;
}

type Heap = readonly (readonly Piece[])[];
type Place = readonly [column: number, level: number];

interface Work {
  readonly shape: BoardSize;
  readonly minGroup: number;
  readonly random: Random;
  /** The symbol of each piece. */
  readonly paint: number[];
  /** Equal neighbours on the full board, less the number that the random draw had. */
  clumps: number;
}

/**
 * A board together with the moves that clear it. A random board is played at random, and when
 * no move is left a few of the remaining squares are repainted to make one. A square never takes
 * the symbol of a group that it touched, so the moves already made stay as they were. Repaints
 * are chosen to keep the board as mixed as it was drawn. No solver is involved.
 */
export function clearableBoard(shape: BoardSize, minGroup: number, random: Random): ClearableBoard {
  const paint = Array.from({ length: shape.height * shape.width }, () =>
    random.below(shape.symbols),
  );
  const work: Work = { shape, minGroup, random, paint, clumps: 0 };
  const full = buildBoard(shape, (id) => id).columns.map((ids) =>
    ids.map((id) => ({ id, barred: 0 })),
  );
  const steps: { after: Heap; move: Square }[] = [];

  for (let heap: Heap = full, setbacks = 0; heap.length > 0; heap = steps.at(-1)?.after ?? full) {
    const group = anyGroup(work, heap) ?? repaint(work, heap);
    if (group) {
      steps.push({ after: without(work, heap, group), move: firstSquare(shape, group) });
      continue;
    }
    // A dead end. Go back a little, and now and then a long way.
    setbacks++;
    steps.length = Math.max(0, steps.length - 2 * (setbacks & -setbacks));
    if (steps.length === 0) redraw(work);
  }
  return { board: buildBoard(shape, (id) => paint[id] ?? 0), moves: steps.map(({ move }) => move) };
}

function redraw(work: Work): void {
  for (const id of work.paint.keys()) work.paint[id] = work.random.below(work.shape.symbols);
  work.clumps = 0;
}

function anyGroup(work: Work, heap: Heap): Place[] | undefined {
  const seen = new Set<Piece>();
  const places = placesOf(heap);
  const strands = (left: number): boolean => left > 0 && left < work.minGroup;
  const groups = places
    .map((place) => groupAt(work, heap, place, seen))
    .filter(({ length }) => length >= work.minGroup && !strands(places.length - length));
  return groups.length > 0 ? work.random.pick(groups) : undefined;
}

/** Makes a group where there was none, and returns it. */
function repaint(work: Work, heap: Heap): Place[] | undefined {
  const places = placesOf(heap);
  // Too few for two groups have to go as one.
  const size =
    places.length < 2 * work.minGroup ? Math.max(places.length, work.minGroup) : work.minGroup;
  let best: { start: Place; ids: number[]; symbol: number; clumps: number } | undefined;
  for (let tries = 0; tries < CANDIDATES && best?.clumps !== 0; tries++) {
    const start = work.random.pick(places);
    const symbol = work.random.below(work.shape.symbols);
    const ids = patchAt(work.random, heap, start, { size, symbol });
    if (!ids) continue;
    const clumps = work.clumps + addedClumps(work, ids, symbol);
    if (!best || Math.abs(clumps) < Math.abs(best.clumps)) best = { start, ids, symbol, clumps };
  }
  if (!best) return undefined;
  for (const id of best.ids) work.paint[id] = best.symbol;
  work.clumps = best.clumps;
  return groupAt(work, heap, best.start, new Set());
}

/** So many joined pieces, all of which may take the symbol. */
function patchAt(
  random: Random,
  heap: Heap,
  start: Place,
  { size, symbol }: { size: number; symbol: number },
): number[] | undefined {
  const ids: number[] = [];
  let edge = [start];
  while (ids.length < size) {
    edge = edge.filter((place) => {
      const piece = pieceAt(heap, place);
      return piece && !ids.includes(piece.id) && !(piece.barred & (1 << symbol));
    });
    if (edge.length === 0) return undefined;
    const place = random.pick(edge);
    ids.push(pieceAt(heap, place)?.id ?? 0);
    edge.push(...around(place));
  }
  return ids;
}

/** How many more equal neighbours the full board would have with these pieces repainted. */
function addedClumps({ shape, paint }: Work, ids: readonly number[], symbol: number): number {
  let added = 0;
  for (const id of ids) {
    for (const [column, level] of around([Math.floor(id / shape.height), id % shape.height])) {
      const other = column * shape.height + level;
      if (level < 0 || level >= shape.height || paint[other] === undefined) continue;
      // A pair within the patch is met from both of its ends.
      const inside = ids.includes(other);
      const change = Number(inside || paint[other] === symbol) - Number(paint[other] === paint[id]);
      added += inside ? change / 2 : change;
    }
  }
  return added;
}

/** The group at a place, or nothing if it has been seen. */
function groupAt({ paint }: Work, heap: Heap, start: Place, seen: Set<Piece>): Place[] {
  const symbol = paint[pieceAt(heap, start)?.id ?? 0];
  const group: Place[] = [];
  const visit = (place: Place): void => {
    const piece = pieceAt(heap, place);
    if (!piece || seen.has(piece) || paint[piece.id] !== symbol) return;
    seen.add(piece);
    group.push(place);
    around(place).forEach(visit);
  };
  visit(start);
  return group;
}

function without({ paint }: Work, heap: Heap, group: readonly Place[]): Heap {
  const gone = new Set(group.map((place) => pieceAt(heap, place)));
  const touched = new Set(group.flatMap(around).map((place) => pieceAt(heap, place)));
  const bit = 1 << (paint[[...gone][0]?.id ?? 0] ?? 0);
  const bar = (piece: Piece): Piece =>
    touched.has(piece) ? { id: piece.id, barred: piece.barred | bit } : piece;
  return heap
    .map((stack) => stack.filter((piece) => !gone.has(piece)).map(bar))
    .filter((stack) => stack.length > 0);
}

function firstSquare({ height }: BoardSize, group: readonly Place[]): Square {
  return topLeftmost(group.map(([column, level]) => ({ row: height - 1 - level, column })));
}

function placesOf(heap: Heap): Place[] {
  const places: Place[] = [];
  for (const [column, stack] of heap.entries()) {
    for (const level of stack.keys()) places.push([column, level]);
  }
  return places;
}

function pieceAt(heap: Heap, place: Place): Piece | undefined {
  return heap[place[0]]?.[place[1]];
}

function around([column, level]: Place): Place[] {
  return [
    [column, level + 1],
    [column, level - 1],
    [column - 1, level],
    [column + 1, level],
  ];
}
