// All that is known of version 1 autosaves. Their tries have no id in the records, so the `earlier`
// comment says how many lines of the deal the player had before, and any further line is the try's.
import { dateOf } from '../../base/dates.ts';
import { formatTimestamp } from '../../io/world.ts';
import { dealText, type RecordedDeal, variantKey } from '../../ledger/record.ts';
import type { History } from '../../ledger/settle.ts';
import type { PlayerStats } from '../../ledger/stats.ts';

/** The comments of an autosave, by name. */
export type Notes = Readonly<Record<string, string | undefined>>;

interface Version1Facts {
  /** The try's id, which version 1 put in the file's name. */
  readonly namedId?: string;
  readonly time?: number;
  readonly linesBefore?: number;
}

/** Converts version 1's comments to the current ones. Current comments are left as they are. */
export function upgradeNotes(notes: Notes, facts: Version1Facts): Notes {
  const { namedId, time, linesBefore = 0 } = facts;
  const id = notes.try ?? namedId;
  // Version 1 marked a replay with the help `again`.
  const help = notes.help?.split(/\s+/) ?? [];
  const again = help.indexOf('again');
  const isReplay = again >= 0 || linesBefore > 0;
  return {
    ...notes,
    try: id,
    began: notes.began ?? dateOfFirstMove(notes.when, time, id),
    help: help.filter((_, at) => at !== again).join(' ') || undefined,
    replay: isReplay ? 'yes' : notes.replay,
  };
}

/** What the lines without an id say of a version 1 try. */
export function recordedWithoutId(
  player: PlayerStats,
  deal: RecordedDeal,
  linesBefore: number,
): History['recorded'] {
  const { seed } = deal;
  const level = player.levels.get(variantKey(deal));
  const lines = seed === undefined ? level?.games : level?.linesWithoutId.get(seed);
  if ((lines ?? 0) <= linesBefore) return undefined;
  // A deal that needs no seed may have been recorded with any seed.
  const isLeft =
    seed === undefined
      ? [...player.left.keys()].some((key) => key.startsWith(`${variantKey(deal)}\t`))
      : player.left.has(dealText(deal));
  return isLeft ? 'quit' : 'ended';
}

/** A version 1 id starts with the time of the first move, and `when` is `time` on the local clock. */
function dateOfFirstMove(when = '', time = 0, id = ''): string {
  const local = Date.parse(`${when.replace(' ', 'T')}Z`) - (time - Number.parseInt(id, 36));
  return Number.isNaN(new Date(local).getTime()) ? dateOf(when) : dateOf(formatTimestamp(local));
}
