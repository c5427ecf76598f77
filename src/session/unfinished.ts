// A player's unfinished games, as `resume` and the home screen offer them.
import { runSync } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { isOutdated } from '../ledger/settle.ts';
import type { Autosave } from '../store/data/format.ts';
import type { StoreReader } from '../store/store.ts';
import { asDaily } from './daily.ts';
import { dealOfSave, replay } from './replay.ts';
import { type DealSpec, isOver, type PausedRound } from './round.ts';

/** What can be said of an autosave without making its moves again. */
export interface Unfinished extends DealSpec {
  readonly autosave: Autosave;
  readonly moves: number;
}

/** The latest first. Each is read when it is asked for, so a long list costs nothing. */
export function* unfinishedGames(
  store: StoreReader | undefined,
  games: readonly Game[],
  player: string,
  today: string,
): Generator<Unfinished> {
  if (!store) return;
  const stats = runSync(store.records().read());
  for (const autosave of store.autosaves(player)) {
    const { recorded } = store.lookUp(stats, autosave.try, autosave.deal);
    if (isOutdated(autosave.try, recorded)) continue;
    const save = autosave.save();
    const deal = dealOfSave(save, games);
    if (deal.ok) yield { ...asDaily(deal.value, today), autosave, moves: save.moves.length };
    else if (autosave.file) store.reportDamaged(autosave.file);
  }
}

/** An earlier day's daily is never what Enter or a bare `resume` leads with. */
export function isEarlierDaily({ day }: DealSpec, today: string): boolean {
  return day !== undefined && day < today;
}

/** Undefined if its moves cannot be made. */
export function restore(
  autosave: Autosave,
  store: StoreReader,
  games: readonly Game[],
): PausedRound | undefined {
  const round = runSync(replay(autosave.save(), games, autosave.try, 0));
  const coach = autosave.isCoached ? {} : undefined;
  // An autosave has the time of the last move, and the `quit` line that of leaving.
  const { player, id = '' } = autosave.try;
  const atLeaving = runSync(store.records().read())?.find(player)?.left.get(id) ?? 0;
  const seconds = Math.max(autosave.seconds, atLeaving);
  if (round.ok && !isOver(round.value)) return { round: { ...round.value, coach }, seconds };
  if (autosave.file) store.reportDamaged(autosave.file);
  return undefined;
}
