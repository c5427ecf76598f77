// Connects the runner to the ledger: reads a try's history, has each change settled, and writes
// what the ledger returns.
import { deriveId } from '../base/random.ts';
import { runSync } from '../base/task.ts';
import { statusOf } from '../games/game.ts';
import { dealText, type GameRecord, type RecordedDeal, recordedDeal } from '../ledger/record.ts';
import { type Change, type History, isBegun, type Standing, settle } from '../ledger/settle.ts';
import { isNewBest, isReplayFor, type Stats } from '../ledger/stats.ts';
import type { Autosave } from '../store/data/format.ts';
import type { Store } from '../store/store.ts';
import { restore, toAutosave } from './autosave.ts';
import type { SessionEvent } from './events.ts';
import { elapsedSeconds, type Round, type Timestamp } from './round.ts';
import { type Catalogue, trackOf } from './session.ts';
import { starsOf } from './stars.ts';

export interface Counter {
  readonly catalogue: Catalogue;
  readonly time: Timestamp;
  /** Absent in the library, which uses no files. */
  readonly store?: Store;
  /** Randomness for a try's id, so that two windows never make the same id. */
  randomSeed(): string;
  /** Called when a record line could not be written. */
  onFailure(): void;
}

export interface Counted {
  readonly round: Round;
  readonly events: readonly SessionEvent[];
}

export function count(
  before: Round,
  change: Change,
  counter: Counter,
  records = counter.store?.records(),
): Counted {
  const { catalogue, store, time } = counter;
  const readStats = (): Stats | undefined => records && runSync(records.read());
  const deal = recordedDeal(before);
  const autosave = store && autosaveOf(before, deal, store);
  const earlier = readStats();
  const settled = settle(before.try, change, historyOf(before, deal, earlier, autosave, counter));
  const round = { ...before, try: settled.try };
  const events: SessionEvent[] = [];
  let isWritten = true;
  let opponentLine: GameRecord | undefined;

  for (const entry of settled.entries) {
    // A game whose line could not be written keeps its autosave, to be finished again later.
    if (!store || !records || !isWritten) break;
    if (entry.kind === 'record') {
      const lines = toRecords(round, entry.standing, earlier, counter);
      opponentLine = lines[1];
      const bests = lines.filter((line) => isNewBest(earlier, line));
      isWritten = records.append(lines);
      if (isWritten) events.push(...bests.map(({ name }) => ({ kind: 'newBest', name }) as const));
      else counter.onFailure();
    } else if (entry.kind === 'autosave') {
      // The records file must exist for a window in another folder to resume this try.
      records.create();
      store.data.keep(toAutosave(catalogue, round, records, time, autosave));
    } else if (autosave) {
      if (entry.kind === 'startOver') discardOther(autosave, store, counter);
      else store.data.forget(autosave);
    }
  }

  if (change.kind === 'ended') {
    const { isFirstEnd = false } = settled;
    const stats = isWritten ? readStats() : undefined;
    const seconds = elapsedSeconds(round, time.now);
    events.unshift({
      kind: 'roundEnded',
      seconds,
      isFirstEnd,
      stats,
      today: time.today,
      opponentLine,
    });
  } else if (!isBegun(before.try) && autosave && !autosave.try.ended && change.kind === 'shown') {
    events.push({ kind: 'hasUnfinished', autosave });
  } else if (!isBegun(before.try) && isBegun(round.try) && round.try.replay !== before.try.replay) {
    events.push({ kind: 'becameReplay' });
  }
  const track = trackOf(catalogue, round);
  if (!track.whenCounted) return { round, events };
  const trackState = track.whenCounted(round, readStats()?.find(round.try.player));
  return { round: { ...round, trackState }, events };
}

/** The player's autosave of this deal. If there are several, prefers this try's. */
function autosaveOf(round: Round, deal: RecordedDeal, store: Store): Autosave | undefined {
  let other: Autosave | undefined;
  for (const autosave of store.autosaves(round.try.player, deal)) {
    if (autosave.try.id === round.try.id) return autosave;
    other ??= autosave;
  }
  return other;
}

function historyOf(
  round: Round,
  deal: RecordedDeal,
  stats: Stats | undefined,
  autosave: Autosave | undefined,
  { catalogue, store, time, randomSeed }: Counter,
): History {
  const { hasPlayed = false, recorded } = store?.lookUp(stats, round.try, deal) ?? {};
  return {
    hasPlayed,
    recorded,
    facts: trackOf(catalogue, round).recordFacts(round),
    unfinished: autosave?.try,
    today: time.today,
    newId() {
      // A transcript has no randomness, so these values must tell its tries apart.
      const source = [time.now, round.try.player, dealText(deal), stats?.size(), autosave?.try.id];
      return deriveId([randomSeed(), ...source].join(' '));
    },
  };
}

/** Discards another try's autosave. A killed game gets its missing record line now. */
function discardOther(autosave: Autosave, store: Store, counter: Counter): void {
  const paused = restore(autosave, store, counter.catalogue);
  if (!paused) return;
  const startedAt = counter.time.now - paused.seconds * 1000;
  const round = { ...paused.round, startedAt, try: { ...autosave.try, idle: true } };
  count(round, { kind: 'discarded' }, counter, store.records(store.recordsOf(autosave)));
}

/** A line for the player, and a second line for a human opponent. */
function toRecords(
  round: Round,
  standing: Standing,
  stats: Stats | undefined,
  { catalogue, store, time }: Counter,
): GameRecord[] {
  const { rules } = round.game;
  const { state, moves, outcome } = round.log.now;
  const result = (won = false): GameRecord['result'] => {
    const status = outcome ? statusOf({ ...outcome, won }) : 'unjudged';
    return status === 'unjudged' ? 'quit' : status;
  };
  const deal = recordedDeal(round);
  const line: GameRecord = {
    when: time.stamp,
    game: deal.game,
    options: deal.options,
    name: round.try.player,
    seed: round.seed,
    result: result(outcome?.won),
    moves,
    measure: rules.measure(state),
    seconds: elapsedSeconds(round, time.now),
    par: outcome?.par?.proven ? outcome.par.value : undefined,
    unjudged: outcome?.unjudged,
    stars: starsOf(round) || undefined,
    ...standing,
    ...trackOf(catalogue, round).recordFacts(round),
  };
  const other = rules.opponent?.(state);
  if (!other) return [line];
  const { name, won, measure } = other;
  const { help } = round.try;
  const [unfinished] = store?.autosaves(name, deal) ?? [];
  const hasPlayed = isReplayFor(stats, { ...round.try, player: name }, deal);
  const replay = hasPlayed || unfinished !== undefined || help.includes('load');
  const assisted = replay || help.length > 0;
  const second = { name, result: result(won), measure, replay, assisted };
  return [line, { ...line, ...second, stars: undefined, story: undefined }];
}
