import type { Result } from '../base/result.ts';
import { finish, type Search } from '../base/search.ts';
import type { Game, Scale } from '../games/game.ts';
import { complain, type World } from '../io/world.ts';
import { appendRecords } from '../records/append.ts';
import { addUp } from '../records/book.ts';
import { makeRow, untouchedGlance, untouchedRecord } from '../records/format.ts';
import { readRecords } from '../records/read.ts';
import type { GameRecord } from '../records/record.ts';
import { emptyTally, type ScaleOf, type Tally } from '../records/tally.ts';
import { emptyRoll, type Roll } from '../records/welcome.ts';

/** For a game in the records that this program does not have. */
const UNKNOWN_SCALE: Scale = { describe: String, best: 'lowest', countsLosses: false };

/** Keeps the records for a session. Trouble with the file is reported once and never stops play. */
export interface Scribe {
  /** Reads just enough for the welcome. Undefined if the file cannot be read. */
  skim(): Search<Roll | undefined>;
  /** Reads it all afresh, since other processes may have added to it. */
  read(): Search<Tally | undefined>;
  /** All that was last read or written. The file is read if it has not been. */
  tally(): Tally;
  /** Adds a game's lines. Gives those that beat a best, or undefined if they could not be kept. */
  write(records: readonly GameRecord[]): GameRecord[] | undefined;
}

export function scribeFor(world: World, path: string, games: readonly Game[]): Scribe {
  const scaleOf: ScaleOf = (id, options) =>
    games.find((game) => game.id === id)?.scale(options) ?? UNKNOWN_SCALE;
  let warned = false;
  let known: Tally | undefined;

  function isRead(outcome: Result<string[]>): boolean {
    const warnings = outcome.ok ? outcome.value : [outcome.reason];
    if (!warned) for (const warning of warnings) complain(world, warning);
    warned ||= warnings.length > 0;
    return outcome.ok;
  }

  function* read(): Search<Tally | undefined> {
    const fresh = emptyTally(scaleOf);
    const outcome = yield* addUp(readRecords(world.files, path, untouchedRecord), fresh);
    known = isRead(outcome) ? fresh : undefined;
    return known;
  }

  function tally(): Tally {
    known ??= finish(read()) ?? emptyTally(scaleOf);
    return known;
  }

  return {
    *skim() {
      const roll = emptyRoll();
      const outcome = yield* addUp(readRecords(world.files, path, untouchedGlance), roll);
      return isRead(outcome) ? roll : undefined;
    },
    read,
    tally,
    write(records) {
      // A game that was left sets no best, so leaving never waits for the file to be read.
      const before = records.every(({ result }) => result === 'quit') ? known : tally();
      const written = appendRecords(world.files, path, records);
      if (written.ok) return records.filter((record) => before?.add(record));
      complain(world, `${written.reason} This was not saved:`);
      // Its fields are already escaped, and its tabs must survive for it to be pasted in.
      world.errors.write(records.map((record) => `${makeRow(record)}\n`).join(''));
      return undefined;
    },
  };
}
