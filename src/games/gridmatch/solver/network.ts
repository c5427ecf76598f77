import { inflateSync } from 'node:zlib';
import { type Board, squaresLeft } from '../board.ts';
import { countsOf } from './beam-config.ts';
import { NETWORK } from './network.built.ts';

/** The network was trained on boards of 15x15 with this many symbols. */
const SYMBOLS = 5;
const MIN_SQUARES = 180;

/** Whether a board is near enough to those that the network learned from. */
export function suitsNetwork(board: Board): boolean {
  const symbols = countsOf(board).filter((count) => count > 0).length;
  return symbols === SYMBOLS && squaresLeft(board) >= MIN_SQUARES;
}

/** The weights that `npm run train` wrote to network.bin, as kernel/network.ts takes them. */
export function loadNetwork(): Uint8Array {
  return inflateSync(Buffer.from(NETWORK, 'base64'));
}
