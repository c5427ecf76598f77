import { err, ok, type Result } from '../../base/result.ts';
import type { Parsed } from '../game.ts';
import { bareTurn, formatToType, type Shown } from './held.ts';
import { TURNS } from './picture.ts';
import type { PlacedTile } from './stack.ts';

export type Move =
  | ({ readonly kind: 'lay' } & PlacedTile)
  | ({ readonly kind: 'under' } & PlacedTile)
  | ({ readonly kind: 'put'; readonly slot: number } & PlacedTile)
  | { readonly kind: 'lift' }
  | { readonly kind: 'take'; readonly tile: number }
  | { readonly kind: 'turn'; readonly tile: number }
  | { readonly kind: 'tiles' };

/** The moves that are a word and then a tile. */
const VERBS = ['turn', 'take', 'under', 'put'] as const;
type Verb = (typeof VERBS)[number];

export type ParseError =
  | { kind: 'incomplete'; verb: Verb }
  | { kind: 'notATile'; typed: string }
  | { kind: 'notAQuarter'; typed: string; tile: number };

type ParsedMove = Result<Parsed<Move>, ParseError>;

export function formatMove(move: Move, shown?: Shown): string {
  switch (move.kind) {
    case 'lay':
      return formatToType(move, shown);
    case 'under':
      return `under ${formatToType(move, shown)}`;
    case 'put':
      return `put ${formatToType(move, shown)} in ${move.slot}`;
    case 'take':
    case 'turn':
      return `${move.kind} ${move.tile}`;
    default:
      return move.kind;
  }
}

/** Reads a move, with or without its spaces, and says what is wrong with a near miss. */
export function parseMove(words: readonly string[], shown?: Shown): ParsedMove | undefined {
  const [first = '', ...rest] = words;
  if (first === 'lift' || first === 'tiles') return ok({ move: { kind: first }, used: 1 });
  const verb = VERBS.find((word) => new RegExp(`^${word}(\\d|$)`).test(first));
  if (verb === first) return parseAfterVerb(verb, rest, 1, shown);
  if (verb) return parseAfterVerb(verb, [first.slice(verb.length), ...rest], 0, shown);
  // A lone 0 is not a tile but a way to leave.
  if (first === '0' || !/^[-+/]?\d/.test(first)) return undefined;
  const used = wordsInLay(words);
  return parsePlaced({ kind: 'lay' }, words.slice(0, used).join(' '), used, shown);
}

/** `skipped` is 1 if the verb was a word of its own. */
function parseAfterVerb(
  verb: Verb,
  words: readonly string[],
  skipped: number,
  shown?: Shown,
): ParsedMove {
  const [first = ''] = words;
  const incomplete = err({ kind: 'incomplete', verb } as const);
  if (!/^\d/.test(first)) return incomplete;
  if (verb === 'under') {
    const used = wordsInLay(words);
    return parsePlaced({ kind: verb }, words.slice(0, used).join(' '), skipped + used, shown);
  }
  if (verb === 'put') {
    const [whole, placed = '', slot] = /^(\S+?) ?in ?(\d{1,6})(?= |$)/.exec(words.join(' ')) ?? [];
    if (!whole) return incomplete;
    const used = skipped + whole.split(' ').length;
    return parsePlaced({ kind: verb, slot: Number(slot) }, placed, used, shown);
  }
  // A tile may be taken by the name that the stack shows for it, as `3/90`.
  const tile = verb === 'take' ? first.replace(/\/(0|90|180|270)$/, '') : first;
  if (!/^\d{1,6}$/.test(tile)) return incomplete;
  return ok({ move: { kind: verb, tile: Number(tile) }, used: skipped + 1 });
}

/** `3 90` and `3 / 90` are one move: read apart, they would lay the tile unturned. */
function wordsInLay([first = '', second = '', third = '']: readonly string[]): number {
  if (first.includes('/')) return first.endsWith('/') && /^\d/.test(second) ? 2 : 1;
  if (second === '/') return /^\d/.test(third) ? 3 : 2;
  return /^(\/|(90|180|270)$)/.test(second) ? 2 : 1;
}

function parsePlaced(
  move: { kind: 'lay' } | { kind: 'under' } | { kind: 'put'; slot: number },
  text: string,
  used: number,
  shown?: Shown,
): ParsedMove {
  const [, number, degrees] = /^(\d{1,6})(?:(?: ?\/ ?| )(.*))?$/.exec(text) ?? [];
  if (number === undefined) return err({ kind: 'notATile', typed: text });
  const tile = Number(number);
  const turn =
    degrees === undefined
      ? bareTurn(tile, shown)
      : TURNS.find((quarters) => degrees === `${90 * quarters}`);
  if (turn === undefined) return err({ kind: 'notAQuarter', typed: text, tile });
  return ok({ move: { ...move, tile, turn }, used });
}
