// A round as an autosave, and back again.
import { runSync } from '../base/task.ts';
import { recordedDeal } from '../ledger/record.ts';
import type { Autosave } from '../store/data/format.ts';
import type { RecordStore } from '../store/records/store.ts';
import type { StoreReader } from '../store/store.ts';
import { stepBack } from './game-log.ts';
import { elapsedSeconds, isOver, type PausedRound, type Round, type Timestamp } from './round.ts';
import { rebuildRound, toSave } from './saved-round.ts';
import type { Catalogue } from './session.ts';

/** `before` is the deal's existing autosave. */
export function toAutosave(
  catalogue: Catalogue,
  round: Round,
  records: RecordStore,
  { now }: Timestamp,
  before: Autosave | undefined,
): Autosave {
  // Leave out a game-ending move, so that the game can be finished again if its record line cannot
  // be written.
  const log = (isOver(round) && stepBack(round.log)) || round.log;
  return {
    try: round.try,
    deal: recordedDeal(round),
    save: () => toSave(catalogue, { ...round, log }),
    isCoached: round.coach !== undefined,
    records: records.fullPath,
    time: Math.floor(now),
    seconds: elapsedSeconds(round, now),
    file: before?.try.id === round.try.id ? before?.file : undefined,
  };
}

/** Undefined if the autosave's moves cannot be made. */
export function restore(
  autosave: Autosave,
  store: StoreReader,
  catalogue: Catalogue,
): PausedRound | undefined {
  const round = runSync(rebuildRound(autosave.save(), catalogue, autosave.try, 0));
  const coach = autosave.isCoached ? {} : undefined;
  // The autosave's clock stops at the last move, but the `quit` line's runs until the player left.
  const { player, id = '' } = autosave.try;
  const atLeaving = runSync(store.records().read())?.find(player)?.left.get(id)?.seconds ?? 0;
  const seconds = Math.max(autosave.seconds, atLeaving);
  if (round.ok && !isOver(round.value)) return { round: { ...round.value, coach }, seconds };
  if (autosave.file) store.reportDamaged(autosave.file);
  return undefined;
}
