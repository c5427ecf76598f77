// Reads one line of an answer, ignoring markup and punctuation.
import { parseSquare, type Square } from '../../base/square.ts';
import { MAX_COLUMNS, MAX_ROWS } from '../../board/board.ts';

/** `square` is our own, as `c5`. `xy` is the column, then the row from the bottom, both from 0. */
export const NOTATIONS = ['square', 'xy'] as const;
export type Notation = (typeof NOTATIONS)[number];

/** No game is longer, since a move takes at least two squares. */
export const MAX_MOVES = (MAX_ROWS * MAX_COLUMNS) / 2;

export interface WrittenMove {
  readonly text: string;
  readonly line: number;
  /** Missing if the text is not a move in the notation. */
  readonly place?: Square | { readonly x: number; readonly y: number };
  /** True for text that may be a note on the line's first move, as `3 4` is in `0 0 3 4`. */
  readonly mayBeNote?: boolean;
  /** True if this stands for a line of JSON that gives no list of moves. */
  readonly isBadJson?: boolean;
}

export interface MoveLine {
  readonly moves: readonly WrittenMove[];
  /** True for words with no move among them: a title, a remark, or an answer such as `pass`. */
  readonly isProse: boolean;
  /** The line's number in a numbered list. */
  readonly item?: number;
  /** If the line is a heading, the number of its board. */
  readonly heading?: number;
}

/** An empty line, a rule, a code fence, `solve`'s totals, or the `-1 -1` that ends a contest's list. */
const GAP = /^([\s,>]*|[-=_*]{3,}|(`{3,}|~{3,}) ?[a-z]*|\d+ boards?: .*|-1[\s,]+-1)$/i;
const COMMENT = /^(#|;|\/\/)/;
const NO_MOVE = /^(-|There is no move\.)$/;
const HEADING =
  /^(?:#{2,} *|- +|\d+\. +)?(?:(?:[a-z']+ ){0,6}?(?:board|puzzle|case)|game|problem|solution|answer) *#?(\d{1,9})(?: of \d+)?\s*(?:$|[:.)–—-]|(?=\())/i;
/** Markdown's emphasis and quoting, LaTeX's commands, and tags such as `<answer>`. */
const MARKUP = /[*_`$]|^(> ?)+|\\[a-z]*|<\/?[a-z_]{2,}>/g;
const ITEM = /^(?:(?:move|step) *#?|\()?(\d{1,4})[.):](?!\d)/i;
/** Brackets, quotes, arrows, bullets, and the stop that ends a sentence. */
const PUNCTUATION =
  /[[\](){}"'“”‘’|•·←-⇿➔-➿⟶]|[-=]?-?>|(?<![.!。])[.!。]+(?![^\s,;)\]}"'”])|(?<!\S)[-–—+]{1,3}(?!\S)/g;
/** The same separators as at the game's prompt. */
const SEPARATORS = /[\s,;、]+/;
const PAIR = /^[\s,]*(-?\d{1,6})([\s,]+)(-?\d{1,6})(?![^\s,])/;

/** A `gap` ends a paragraph. A `comment` is as if the line were not there. */
export function parseLine(
  raw: string,
  line: number,
  notation: Notation,
): MoveLine | 'gap' | 'comment' {
  const typed = raw.normalize('NFKC').trim();
  if (GAP.test(typed)) return 'gap';
  if (NO_MOVE.test(typed)) return { moves: [], isProse: false };
  const text = typed.replace(MARKUP, ' ').trim();
  const [title = '', heading] = HEADING.exec(text) ?? [];
  if (heading === undefined && COMMENT.test(text)) return 'comment';

  const { item, rest } = withoutNumbering(text.slice(title.length).trim());
  const moves = parseMoves(rest, line, notation);
  const isProse = item === undefined && !hasMove(moves) && /[^\0-@[-`{-\xbf]{2}/.test(rest);
  if (heading !== undefined)
    return { moves: isProse ? [] : moves, isProse: false, item, heading: Number(heading) };
  return moves.length === 0 ? 'comment' : { moves, isProse, item };
}

/** The moves in some text, less its punctuation and any label such as `Answer:`. */
export function parseMoves(text: string, line: number, notation: Notation): WrittenMove[] {
  const parse = notation === 'xy' ? parsePairs : parseSquares;
  const plain = text.normalize('NFKC').replace(PUNCTUATION, ' ');
  const colon = plain.indexOf(':');
  const isLabelled = colon >= 0 && !hasMove(parse(plain.slice(0, colon), line));
  return parse(isLabelled ? plain.slice(colon + 1) : plain, line).slice(0, MAX_MOVES + 1);
}

function hasMove(moves: readonly WrittenMove[]): boolean {
  return moves.some(({ place }) => place);
}

/** Takes the numbers off `3. b1`, or off `1. b1 2. a0` for as long as they count up. */
function withoutNumbering(text: string): { item?: number; rest: string } {
  const [marker, number] = ITEM.exec(text) ?? [];
  if (marker === undefined) return { rest: text };
  let item = Number(number);
  const rest = text
    .slice(marker.length)
    .replace(/[\s,;](?:(?:move|step) *|\()?(\d{1,4})[.):](?= *[a-z(]| +\d)/gi, (found, next) => {
      if (Number(next) !== item + 1) return found;
      item++;
      return ';';
    });
  return { item, rest };
}

function parseSquares(text: string, line: number): WrittenMove[] {
  const words = text.split(SEPARATORS).filter((word) => word !== '');
  const moves: WrittenMove[] = [];
  for (let at = 0; at < words.length; ) {
    const parsed = parseSquare(words.slice(at, at + 2).map((word) => word.toLowerCase()));
    const { move, used } = parsed?.ok ? parsed.value : { move: undefined, used: 1 };
    moves.push({ text: words.slice(at, at + used).join(' '), line, place: move });
    at += used;
  }
  return moves;
}

/** CodinGame's form: moves are joined by `;`, and a note may follow a move. */
function parsePairs(text: string, line: number): WrittenMove[] {
  const moves: WrittenMove[] = [];
  let isInNote = false;
  for (const part of text.split(';')) {
    const first = moves.length;
    let rest = part;
    for (let pair = PAIR.exec(rest); pair; pair = PAIR.exec(rest)) {
      const [x, y] = [Number(pair[1]), Number(pair[3])];
      const follows = moves.length > first;
      const fitsNoBoard = Math.max(x, y) >= MAX_COLUMNS;
      if (moves.length === first + 1 && fitsNoBoard && !pair[2]?.includes(',')) break;
      rest = rest.slice(pair[0].length);
      if (x === -1 && y === -1) break;
      moves.push({ text: `${x} ${y}`, line, place: { x, y }, mayBeNote: follows || isInNote });
    }
    if (/^[\s,]*$/.test(rest)) continue;
    if (moves.length > first) isInNote = true;
    else if (!isInNote) moves.push({ text: rest.trim(), line });
  }
  return moves;
}
