// Groups the lines of a file of answers, without looking at any board.
import { Lookahead, WINDOW } from './lookahead.ts';
import {
  type MoveLine,
  type Notation,
  parseLine,
  parseMoves,
  type WrittenMove,
} from './written-moves.ts';

/** Lines that stand together, or one answer in JSON. */
export interface Paragraph {
  /** The number of the paragraph's first line. */
  readonly line: number;
  readonly lines: MoveLine[];
  /** The rules that an answer in JSON says it is for. */
  readonly rules?: unknown;
  /**
   * True if the next paragraph follows with no gap: this is prose right above moves, or was split
   * for length.
   */
  runsOn?: boolean;
}

export async function* paragraphsIn(
  source: AsyncIterator<string>,
  notation: Notation,
): AsyncGenerator<Paragraph> {
  const texts = new Lookahead(source);
  let open: Paragraph | undefined;
  let isAfterGap = false;
  for (let text = await texts.take(); text !== undefined; text = await texts.take()) {
    const line = texts.taken;
    const json = await takeJson(text, texts, notation);
    const parsed = json ? 'gap' : parseLine(text, line, notation);
    if (parsed === 'comment') continue;
    const last = open?.lines.at(-1);
    if (parsed === 'gap') {
      // Markdown may have empty lines between the items of a list, so the next line decides.
      isAfterGap = true;
      if (!json && last && isListedMove(last)) continue;
      if (open) yield open;
      open = undefined;
      for (const answer of json ?? []) yield jsonParagraph(answer, line, notation);
      continue;
    }
    if (open && last) {
      if (!isAfterGap && isBadFirstMove(last, parsed))
        open.lines.splice(-1, 1, { ...last, isProse: false });
      const isNextItem = isListedMove(parsed) && parsed.item === (last.item ?? 0) + 1;
      const isApart = parsed.heading !== undefined || (isAfterGap && !isNextItem);
      open.runsOn = !isApart && ((isProse(open) && !parsed.isProse) || open.lines.length >= WINDOW);
      if (isApart || open.runsOn) {
        yield open;
        open = undefined;
      }
    }
    open ??= { line, lines: [] };
    open.lines.push(parsed);
    isAfterGap = false;
  }
  if (open) yield open;
}

export function isProse({ lines }: Paragraph): boolean {
  return lines[0]?.isProse === true;
}

export function headingOf({ lines }: Paragraph): number | undefined {
  return lines[0]?.heading;
}

/** In a list of one move a line, a lone word in small letters is a wrong move, not a title. */
function isBadFirstMove({ isProse, moves }: MoveLine, next: MoveLine): boolean {
  const isLoneWord = isProse && moves.length === 1 && /^[a-z]/.test(moves[0]?.text ?? '');
  return isLoneWord && next.moves.length === 1 && next.moves[0]?.place !== undefined;
}

function isListedMove({ item, moves }: MoveLine): boolean {
  return item !== undefined && moves.length === 1;
}

/**
 * The answers in the JSON that starts on this line, taking any further lines that it fills.
 * Undefined if the line is not JSON. A broken object is one answer, which has no moves.
 */
async function takeJson(
  first: string,
  texts: Lookahead<string>,
  notation: Notation,
): Promise<unknown[] | undefined> {
  if (!/^\s*(\[|\{\s*(["'}]|$))/.test(first)) return undefined;
  let text = first;
  let further = 0;
  for (let depth = depthOf(first); depth > 0 && /[[{,]\s*$/.test(first); further++) {
    const next = await texts.peek(further);
    if (next === undefined) break;
    text += next;
    depth += depthOf(next);
  }
  const value = parseJson(text.trim().replace(/,$/, ''));
  if (value === undefined) return first.trimStart().startsWith('{') ? [null] : undefined;
  // A list of numbers is one move, as `[3, 0]`.
  if (Array.isArray(value) && typeof value[0] === 'number') return undefined;
  for (; further > 0; further--) await texts.take();
  if (!Array.isArray(value)) return [value];
  const isMove = (item: unknown): boolean =>
    typeof item === 'string' ||
    (notation === 'xy' && Array.isArray(item) && typeof item[0] === 'number');
  if (value.length === 0 || isMove(value[0])) {
    // A list of strings may also hold a whole answer in each.
    const hasWholes = value.some(
      (item) =>
        typeof item === 'string' &&
        parseMoves(item, 0, notation).filter(({ place }) => place).length > 1,
    );
    if (!hasWholes) return [{ moves: value }];
  }
  return value.map((item) =>
    Array.isArray(item) || typeof item === 'string' ? { moves: item } : item,
  );
}

function jsonParagraph(answer: unknown, line: number, notation: Notation): Paragraph {
  const moves = movesInJson(answer, line, notation) ?? [{ text: '', line, isBadJson: true }];
  return {
    line,
    lines: [{ moves, isProse: false }],
    rules: (answer as { rules?: unknown } | null)?.rules,
  };
}

/** The `moves` of an object, as a list or as one string. Its other keys are not trusted. */
export function movesInJson(
  answer: unknown,
  line: number,
  notation: Notation,
): WrittenMove[] | undefined {
  const moves = (answer as { moves?: unknown } | null | undefined)?.moves;
  if (typeof moves === 'string') return parseMoves(moves, line, notation);
  if (!Array.isArray(moves)) return undefined;
  return moves.map((move) => {
    const text = typeof move === 'string' ? move : JSON.stringify(move);
    const [parsed, more] = parseMoves(text, line, notation).filter(({ mayBeNote }) => !mayBeNote);
    return parsed && !more ? parsed : { text, line };
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** How many more brackets a line opens than it closes. */
function depthOf(text: string): number {
  const bare = text.replace(/"(?:[^"\\]|\\.)*"?/g, '');
  return bare.split(/[[{]/).length - bare.split(/[\]}]/).length;
}
