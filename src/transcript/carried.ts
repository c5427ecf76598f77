// The records and autosaves that a recording embeds, so that playback says what the players saw.
import { normalizeName } from '../base/format.ts';
import { runSync } from '../base/task.ts';
import type { FileSystem } from '../io/file-system.ts';
import type { Progress } from '../ledger/progress.ts';
import {
  type GameRecord,
  RECORDS_FILE,
  recordedDeal,
  seedOf,
  variantKey,
} from '../ledger/record.ts';
import { progressOf } from '../ledger/stats.ts';
import { dealKey, type Round, type TrackedDeal } from '../session/round.ts';
import { type Catalogue, type CommandResult, findEvent, type Session } from '../session/session.ts';
import { formatAutosave } from '../store/data/format.ts';
import { autosavePath } from '../store/data/names.ts';
import { formatRow, HEADER } from '../store/records/format.ts';
import { foldRecords, openRecords } from '../store/records/read.ts';
import type { StoreReader } from '../store/store.ts';
import type { EmbeddedFile } from './format.ts';
import { VIRTUAL_DATA_FOLDER } from './virtual-world.ts';

/**
 * Once a player's name is a number, a number that is typed is a name. Other players are not
 * carried, so this line of no games stands in for that player.
 */
const NUMBERED_PLAYER = '0\t\t0';

export interface Carried {
  /** Notes the current player, records file and deal. */
  see(session: Session, today: string): void;
  /** Notes a number that the `name` command took as a player's name. */
  seeName(name: string): void;
  /** The autosave that a command has used, unless playback will write that autosave itself. */
  autosaveIn(result: CommandResult): EmbeddedFile[];
  /** The players' record lines that the output depends on, without their times. */
  records(): EmbeddedFile[];
}

/** A player's records when the player first appeared in the recording, and the deals played since. */
interface Past {
  readonly player: string;
  readonly path: string;
  readonly entries: number;
  /** The record lines of the player's bests. */
  readonly bests: ReadonlySet<string>;
  readonly progress: Progress;
  readonly today: string;
  /** By `variantKey`, the seeds that were dealt. A deal that needs no seed has `undefined`. */
  readonly seeds: Map<string, Set<string | undefined>>;
  readonly deals: Map<string, TrackedDeal>;
}

export function createCarried(
  catalogue: Catalogue,
  store: StoreReader,
  files: FileSystem,
): Carried {
  const pasts = new Map<string, Past>();
  /** By id, how far each try has been played in the recording. */
  const actions = new Map<string | undefined, number>();

  let hasNumberedPlayer = false;

  function pastOf(player: string, today: string): Past {
    const records = store.records();
    const key = `${normalizeName(player)}\n${records.fullPath}`;
    const known = pasts.get(key);
    if (known) return known;
    const stats = runSync(records.read());
    const levels = [...(stats?.find(player)?.levels.values() ?? [])];
    const past: Past = {
      player: normalizeName(player),
      path: records.path,
      entries: stats?.size() ?? 0,
      bests: new Set(levels.flatMap(({ top }) => (top ? formatRow(top) : []))),
      progress: progressOf(stats, player),
      today,
      seeds: new Map(),
      deals: new Map(),
    };
    pasts.set(key, past);
    return past;
  }

  function linesOf(past: Past): string[] {
    const lines: string[] = [];
    if (past.entries === 0 || files.kindOf(past.path) !== 'file') return lines;
    const matters = createLineTest(catalogue, past);
    let read = 0;
    runSync(
      foldRecords(openRecords(files, past.path).read(), {
        add(entry) {
          if (++read > past.entries || !('seed' in entry) || !matters(entry)) return;
          if (normalizeName(entry.name) === past.player)
            lines.push(formatRow({ ...entry, when: '', seconds: 0 }));
        },
      }),
    );
    return lines;
  }

  return {
    see({ stage, player, round }, today) {
      if (stage === 'name') return;
      const past = pastOf(player, today);
      if (!round) return;
      addRound(past, round);
      actions.set(round.try.id, round.try.actions);
    },
    seeName(name) {
      hasNumberedPlayer ||= /^\d+$/.test(name);
    },
    autosaveIn(result) {
      const found = (findEvent(result, 'resumed') ?? findEvent(result, 'hasUnfinished'))?.autosave;
      if (!found || actions.get(found.try.id) === found.try.actions) return [];
      const autosave = { ...found, records: RECORDS_FILE, time: 0, seconds: 0 };
      const path = `${VIRTUAL_DATA_FOLDER}/${autosavePath(found.try.player, found.deal)}`;
      return [{ path, lines: formatAutosave(autosave) }];
    },
    records() {
      const lines = [...pasts.values()].flatMap(linesOf);
      if (hasNumberedPlayer) lines.push(NUMBERED_PLAYER);
      return lines.length > 0
        ? [{ path: RECORDS_FILE, lines: [...HEADER.trimEnd().split('\n'), ...lines] }]
        : [];
    },
  };
}

function addRound({ seeds, deals }: Past, round: Round): void {
  const deal = recordedDeal(round);
  seeds.set(variantKey(deal), (seeds.get(variantKey(deal)) ?? new Set()).add(deal.seed));
  const { game, seed, settings, track, trackState } = round;
  deals.set(`${track} ${dealKey(round)}`, { game, seed, settings, track, trackState });
}

/** Whether a record line makes a try a replay, is a best to beat, or is needed by a track. */
function createLineTest({ tracks }: Catalogue, past: Past): (record: GameRecord) => boolean {
  const { seeds, bests, progress, today } = past;
  const ofTracks = tracks.flatMap((track) => {
    const deals = [...past.deals.values()].filter((deal) => deal.track === track.id);
    return (deals.length > 0 && track.restsOn?.(deals, progress, today)) || [];
  });
  return (record) => {
    const dealt = seeds.get(variantKey(record));
    const isOfDeal =
      dealt && (dealt.has(undefined) || dealt.has(seedOf(record)) || bests.has(formatRow(record)));
    return isOfDeal || ofTracks.some((restsOn) => restsOn(record));
  };
}
