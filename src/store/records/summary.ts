import { decodeLines } from '../../io/encoding.ts';
import { PLAIN_FACTS, PLAIN_FIELDS, parseRowFast } from './format.ts';
import { addPuzzle, addToProgress, createProgress, starsEarned } from './progress.ts';
import type { Scan } from './read.ts';
import type { RecordsEntry } from './record.ts';
import { createResumeMatcher } from './resumed.ts';
import { createPlayerMap, type PlayerStats } from './stats.ts';

export type PlayerSummary = Pick<PlayerStats, 'name' | 'games' | 'won' | 'recency' | 'progress'>;

/** Only what the welcome and the home screen say. Every start waits for it, so it is kept light. */
export interface PlayerSummaries {
  add(entry: RecordsEntry): void;
  /** Counts lines that are just as we write them, as `add` would, but makes no entries. */
  scan: Scan;
  players(): PlayerSummary[];
  find(name: string): PlayerSummary | undefined;
}

/** A longer line is left to the reader, which knows the limit. */
const MAX_SCANNED_LINE = 500;

/** Its groups are the name, the deal, the result, the stars, the puzzle and any later facts. */
function linePattern(): RegExp {
  const { when, game, options, seed, result, moves, measure, seconds, assisted } = PLAIN_FIELDS;
  const { par, stars, puzzle } = PLAIN_FACTS;
  const fields = [
    when.source,
    String.raw`([^\0-\x20'"\\][^\0-\x1f\\]*)`,
    `(${game.source}\t${options.source}\t${seed.source})`,
    `(${result.source})`,
    ...[moves, measure, seconds, assisted].map(({ source }) => `(?:${source})`),
  ];
  const facts = `(?:\tpar=(?:${par.source}))?(?:\tstars=(${stars.source}))?(?:\tpuzzle=(${puzzle.source}))?`;
  return new RegExp(`${fields.join('\t')}${facts}(\t[\t -~]*)?\r?\n`, 'y');
}

export function createSummaries(): PlayerSummaries {
  const { getOrAdd, players, find } = createPlayerMap<PlayerSummary>((name) => ({
    name,
    games: 0,
    won: 0,
    recency: 0,
    progress: createProgress(),
  }));
  const { findReplaced, addQuit } = createResumeMatcher();
  const pattern = linePattern();
  const byBytes = new Map<string, PlayerSummary>();
  let entries = 0;

  function add(entry: RecordsEntry): void {
    const player = getOrAdd(entry.name);
    player.recency = ++entries;
    if ('earlier' in entry) {
      player.games += entry.earlier;
      return;
    }
    if (findReplaced(player, entry) === undefined) player.games++;
    if (entry.result === 'won') player.won++;
    addToProgress(player.progress, entry);
  }

  /** Undefined for a name with space around it, which the full parser trims. */
  function meetPlayer(bytes: string): PlayerSummary | undefined {
    const name = decode(bytes);
    if (name !== name.trim()) return undefined;
    byBytes.set(bytes, getOrAdd(name));
    return byBytes.get(bytes);
  }

  /** False if the line needs the full parser after all. */
  function addMatch(found: RegExpExecArray): boolean {
    if (found[6] !== undefined) {
      const record = parseRowFast(decode(found[0]).replace(/\r?\n/, ''));
      if (record) add(record);
      return record !== undefined;
    }
    // Taking the match apart by destructuring would be much slower.
    const name = found[1] as string;
    const deal = found[2] as string;
    const result = found[3] as string;
    const player = byBytes.get(name) ?? meetPlayer(name);
    if (!player) return false;
    player.recency = ++entries;
    player.games++;
    if (result === 'won') player.won++;
    if (result === 'quit') addQuit(player, deal, 0);
    if (found[5] !== undefined) {
      const stars = starsEarned(result, found[4] === undefined ? undefined : Number(found[4]));
      addPuzzle(player.progress, deal.slice(0, deal.indexOf('\t')), Number(found[5]), stars);
    }
    return true;
  }

  function scan(bytes: string, from: number): ReturnType<Scan> {
    pattern.lastIndex = from;
    for (let end = from, lines = 0; ; end = pattern.lastIndex, lines++) {
      const found = pattern.exec(bytes);
      if (!found || found[0].length > MAX_SCANNED_LINE || !addMatch(found)) return { end, lines };
    }
  }

  return { add, scan, players, find };
}

function decode(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? decodeLines(Buffer.from(bytes, 'latin1')) : bytes;
}
