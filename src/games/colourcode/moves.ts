import { err, ok, type Result } from '../../base/result.ts';
import type { Parsed } from '../game.ts';
import { TURNS } from './picture.ts';
import { formatPlacedTile, type PlacedTile } from './stack.ts';

export type Move =
  | ({ readonly kind: 'lay' } & PlacedTile)
  | { readonly kind: 'lift' }
  | { readonly kind: 'turn'; readonly tile: number }
  | { readonly kind: 'tiles' };

export type ParseError =
  | { kind: 'noTileToTurn' }
  | { kind: 'notATile'; typed: string }
  | { kind: 'notAQuarter'; typed: string; tile: number };

type ParsedMove = Result<Parsed<Move>, ParseError>;

export function formatMove(move: Move): string {
  if (move.kind === 'lay') return formatPlacedTile(move);
  return move.kind === 'turn' ? `turn ${move.tile}` : move.kind;
}

/** Reads `3`, `3/90`, `lift`, `turn 3` or `tiles`, and says what is wrong with a near miss. */
export function parseMove(words: readonly string[]): ParsedMove | undefined {
  const [first = '', second = ''] = words;
  if (first === 'lift' || first === 'tiles') return ok({ move: { kind: first }, used: 1 });
  if (first === 'turn') return parseTurn(second, 2);
  if (/^turn\d/.test(first)) return parseTurn(first.slice('turn'.length), 1);
  // A lone 0 is not a tile but a way to leave.
  if (first === '0' || !/^[-+/]?\d/.test(first)) return undefined;
  const used = wordsInLay(words);
  return parseLay(words.slice(0, used).join(' '), used);
}

function parseTurn(word: string, used: number): ParsedMove {
  return /^\d{1,6}$/.test(word)
    ? ok({ move: { kind: 'turn', tile: Number(word) }, used })
    : err({ kind: 'noTileToTurn' });
}

/** `3 90` and `3 / 90` are one move: read apart, they would lay the tile unturned. */
function wordsInLay([first = '', second = '', third = '']: readonly string[]): number {
  if (first.includes('/')) return first.endsWith('/') && /^\d/.test(second) ? 2 : 1;
  if (second === '/') return /^\d/.test(third) ? 3 : 2;
  return /^(\/|(90|180|270)$)/.test(second) ? 2 : 1;
}

function parseLay(text: string, used: number): ParsedMove {
  const [, number, degrees = '0'] = /^(\d{1,6})(?:(?: ?\/ ?| )(.*))?$/.exec(text) ?? [];
  if (number === undefined) return err({ kind: 'notATile', typed: text });
  const tile = Number(number);
  const turn = TURNS.find((quarters) => degrees === `${90 * quarters}`);
  if (turn === undefined) return err({ kind: 'notAQuarter', typed: text, tile });
  return ok({ move: { kind: 'lay', tile, turn }, used });
}
