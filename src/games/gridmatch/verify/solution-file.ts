import { err, ok, type Result } from '../../../base/result.ts';
import { parseSquare, type Square } from '../../square.ts';

/** `square` is our own, as `c5`. `xy` is the column, then the row from the bottom, both from 0. */
export const NOTATIONS = ['square', 'xy'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface WrittenMove {
  readonly text: string;
  /** Missing if the text is not a move in the notation. */
  readonly place?: Square | { readonly x: number; readonly y: number };
}

export type SolutionLine =
  | { readonly kind: 'empty' | 'comment' }
  /** A `heading` starts a board's solution, `moves` go on with it, and `whole` is all of one. */
  | { readonly kind: 'moves' | 'whole'; readonly moves: readonly WrittenMove[] }
  | { readonly kind: 'heading'; readonly board: number; readonly moves: readonly WrittenMove[] };

const HEADING = /^Board (\d+)(?::(.*)|\.?)$/i;
const TOTALS = /^\d+ boards?: /;
const NO_MOVE = /^(-|There is no move\.)$/;
/** How some contests end a list of moves. */
const END_OF_MOVES = /^-1[\s,]+-1$/;
const XY = /^[([\s]*(-?\d{1,6})[\s,]+(-?\d{1,6})(?![^\s,)\]])[\s,)\]]*/;

/** One line of `solve`'s text or JSON, or of a list of moves. Every figure in it is passed over. */
export function parseSolutionLine(
  line: string,
  notation: Notation,
): Result<SolutionLine, { kind: 'badJson' }> {
  const text = line.trim();
  const parseMoves = notation === 'xy' ? parseXyMoves : parseSquareMoves;
  if (/^[\s,]*$/.test(text) || TOTALS.test(text) || END_OF_MOVES.test(text))
    return ok({ kind: 'empty' });
  if (/^[#;]/.test(text)) return ok({ kind: 'comment' });
  if (text.startsWith('{')) {
    const moves = movesInJson(text)?.flatMap((move) => {
      const parsed = parseMoves(move);
      return parsed.length === 1 ? parsed : [{ text: move }];
    });
    return moves ? ok({ kind: 'whole', moves }) : err({ kind: 'badJson' });
  }
  const [, board, rest = ''] = HEADING.exec(text) ?? [];
  if (board === undefined)
    return ok({ kind: 'moves', moves: NO_MOVE.test(text) ? [] : parseMoves(text) });
  const moves = parseMoves(rest);
  return ok({ kind: 'heading', board: Number(board), moves: moves[0]?.place ? moves : [] });
}

function movesInJson(text: string): string[] | undefined {
  try {
    const { moves } = JSON.parse(text) as { moves?: unknown };
    if (!Array.isArray(moves)) return undefined;
    return moves.map((move) => (typeof move === 'string' ? move : JSON.stringify(move)));
  } catch {
    return undefined;
  }
}

function parseSquareMoves(text: string): WrittenMove[] {
  const words = text.split(/[\s,;]+/).filter((word) => word !== '');
  const moves: WrittenMove[] = [];
  for (let at = 0; at < words.length; ) {
    const parsed = parseSquare(words.slice(at, at + 2).map((word) => word.toLowerCase()));
    const { move, used } = parsed?.ok ? parsed.value : { move: undefined, used: 1 };
    moves.push({ text: words.slice(at, at + used).join(' '), place: move });
    at += used;
  }
  return moves;
}

/** CodinGame's form lets a message follow a move, up to the next `;`. */
function parseXyMoves(text: string): WrittenMove[] {
  return text.split(';').flatMap((part) => {
    const moves: WrittenMove[] = [];
    let rest = part.trim();
    if (rest === '' || END_OF_MOVES.test(rest)) return moves;
    for (let pair = XY.exec(rest); pair; pair = XY.exec(rest)) {
      const [whole, x, y] = pair;
      moves.push({ text: `${x} ${y}`, place: { x: Number(x), y: Number(y) } });
      rest = rest.slice(whole.length);
    }
    return moves.length > 0 ? moves : [{ text: rest }];
  });
}
