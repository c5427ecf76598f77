// A player's unfinished games, as `resume` and the home screen offer them.
import { runSync } from '../base/task.ts';
import { isOutdated } from '../ledger/settle.ts';
import type { StoreReader } from '../store/store.ts';
import { onTrack } from './dealing.ts';
import type { TrackedDeal, Unfinished } from './round.ts';
import { dealOfSave } from './saved-round.ts';
import { type Catalogue, trackOf } from './session.ts';

/** The latest game first. Autosaves are read on demand, so a caller can stop early. */
export function* unfinishedGames(
  store: StoreReader | undefined,
  catalogue: Catalogue,
  player: string,
  today: string,
): Generator<Unfinished> {
  if (!store) return;
  const stats = runSync(store.records().read());
  for (const autosave of store.autosaves(player)) {
    const { recorded } = store.lookUp(stats, autosave.try, autosave.deal);
    if (isOutdated(autosave.try, recorded)) continue;
    const save = autosave.save();
    const deal = dealOfSave(save, catalogue);
    if (deal.ok)
      yield { ...onTrack(catalogue, deal.value, { today }), autosave, moves: save.moves.length };
    else if (autosave.file) store.reportDamaged(autosave.file);
  }
}

export function isOfAnotherDay(catalogue: Catalogue, deal: TrackedDeal, today: string): boolean {
  return trackOf(catalogue, deal).isOfAnotherDay?.(deal, today) === true;
}
