// Which `quit` line a `resumed` line replaces.
import type { GameRecord } from './record.ts';

/** How many of a player's `quit` lines a `resumed` line can reach back over. It keeps memory flat. */
const MAX_UNFINISHED = 100;

/** It is given each game in turn, by either function. */
export interface ResumeMatcher {
  /** For a `resumed` game, the seconds of the `quit` line that it replaces, if there is one. */
  findReplaced(player: object, record: GameRecord): number | undefined;
  /** For a `quit` line that is not `resumed`. See `dealText`. */
  addQuit(player: object, deal: string, seconds: number): void;
}

export function createResumeMatcher(): ResumeMatcher {
  // It holds only numbers: a string would keep its whole chunk of the file.
  const unfinished = new Map<object, { deals: number[]; seconds: number[] }>();

  function addQuit(player: object, deal: string, seconds: number): void {
    const quits = unfinished.get(player) ?? { deals: [], seconds: [] };
    if (quits.deals.length === 0) unfinished.set(player, quits);
    quits.seconds.push(seconds);
    if (quits.deals.push(hash(deal)) > MAX_UNFINISHED) {
      quits.deals.shift();
      quits.seconds.shift();
    }
  }

  function takeQuit(player: object, deal: string): number | undefined {
    const quits = unfinished.get(player);
    const at = quits?.deals.lastIndexOf(hash(deal)) ?? -1;
    if (!quits || at < 0) return undefined;
    quits.deals.splice(at, 1);
    return quits.seconds.splice(at, 1)[0];
  }

  return {
    addQuit,
    findReplaced(player, record) {
      const replaced = record.resumed ? takeQuit(player, dealText(record)) : undefined;
      if (record.result === 'quit') addQuit(player, dealText(record), record.seconds);
      return replaced;
    },
  };
}

/** A deal's three columns, as they stand in a line that we wrote. */
export function dealText({ game, options, seed }: GameRecord): string {
  return `${game}\t${options}\t${seed}`;
}

/** FNV-1a, in 32 bits. */
function hash(text: string): number {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum;
}
