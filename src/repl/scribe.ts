import type { Search } from '../base/search.ts';
import type { Game, Scale } from '../games/game.ts';
import { complain, type World } from '../io/world.ts';
import { appendRecords } from '../records/append.ts';
import { openBook } from '../records/book.ts';
import { makeRow } from '../records/format.ts';
import type { GameRecord } from '../records/record.ts';
import { emptyTally, type ScaleOf, type Tally } from '../records/tally.ts';

/** For a game in the records that this program does not have. */
const UNKNOWN_SCALE: Scale = { describe: String, best: 'lowest', countsLosses: false };

/** Keeps the records for a session. Trouble with the file is reported and never stops play. */
export interface Scribe {
  /** Reads the file afresh, since other processes may have added to it. False if it cannot. */
  read(): Search<boolean>;
  tally(): Tally;
  /** Adds a game's lines. Gives those that beat a best, or undefined if they could not be kept. */
  write(records: readonly GameRecord[]): GameRecord[] | undefined;
}

export function scalesOf(games: readonly Game[]): ScaleOf {
  return (id, options) => games.find((game) => game.id === id)?.scale(options) ?? UNKNOWN_SCALE;
}

export function scribeFor(world: World, path: string, games: readonly Game[]): Scribe {
  let tally = emptyTally(scalesOf(games));
  const said = new Set<string>();
  return {
    *read() {
      const book = yield* openBook(world.files, path, scalesOf(games));
      if (book.ok) tally = book.value.tally;
      for (const warning of book.ok ? book.value.warnings : [book.reason]) {
        if (!said.has(warning)) complain(world, warning);
        said.add(warning);
      }
      return book.ok;
    },
    tally: () => tally,
    write(records) {
      const written = appendRecords(world.files, path, records);
      if (written.ok) return records.filter((record) => tally.add(record));
      complain(world, `${written.reason} This was not saved:`);
      // Its fields are already escaped, and its tabs must survive for it to be pasted in.
      world.errors.write(records.map((record) => `${makeRow(record)}\n`).join(''));
      return undefined;
    },
  };
}
