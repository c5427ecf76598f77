// The runner's side of the ledger: it reads a try's history, has each change settled, and writes
// what the ledger returns.
import { deriveId } from '../base/random.ts';
import { runSync } from '../base/task.ts';
import { changeBy, currentRating } from '../ledger/ladder.ts';
import { dealText, type GameRecord, recordedDeal } from '../ledger/record.ts';
import { type Change, type History, isBegun, type Standing, settle } from '../ledger/settle.ts';
import { isNewBest, type Stats } from '../ledger/stats.ts';
import type { Autosave } from '../store/data/format.ts';
import type { RecordStore } from '../store/records/store.ts';
import type { Store } from '../store/store.ts';
import type { SessionEvent } from './events.ts';
import { stepBack } from './game-log.ts';
import { toSave } from './replay.ts';
import {
  elapsedSeconds,
  isOver,
  type LadderStanding,
  type Round,
  type Timestamp,
} from './round.ts';
import type { Session } from './session.ts';
import { starsOf } from './stars.ts';
import { restore } from './unfinished.ts';

export interface Counter {
  readonly games: Session['games'];
  readonly time: Timestamp;
  /** The library has none. */
  readonly store?: Store;
  /** Makes the id of a try unlike any other window's. */
  randomSeed(): string;
  /** Told of a line that could not be written. */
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
  const { store, time } = counter;
  const readStats = (): Stats | undefined => records && runSync(records.read());
  const autosave = store && autosaveOf(before, store);
  const settled = settle(before.try, change, historyOf(before, readStats(), autosave, counter));
  const round = { ...before, try: settled.try };
  const events: SessionEvent[] = [];
  let isWritten = true;

  for (const entry of settled.entries) {
    // A game whose line could not be written keeps its autosave, so that it can be finished again.
    if (!store || !records || !isWritten) break;
    if (entry.kind === 'record') {
      const lines = toRecords(round, entry.standing, time);
      const bests = lines.filter((line) => isNewBest(readStats(), line));
      isWritten = records.append(lines);
      if (isWritten) events.push(...bests.map(({ name }) => ({ kind: 'newBest', name }) as const));
      else counter.onFailure();
    } else if (entry.kind === 'autosave') {
      // A window in another folder can go on with the try in these records only if they exist.
      records.create();
      store.data.keep(toAutosave(round, records, time, autosave));
    } else if (autosave) {
      if (entry.kind === 'startOver') discardOther(autosave, store, counter);
      else store.data.forget(autosave);
    }
  }

  if (change.kind === 'ended') {
    const { isFirstEnd = false } = settled;
    const stats = isWritten ? readStats() : undefined;
    const seconds = elapsedSeconds(round, time.now);
    events.unshift({ kind: 'roundEnded', seconds, isFirstEnd, stats, today: time.today });
  } else if (!isBegun(before.try) && autosave && !autosave.try.ended && change.kind === 'shown') {
    events.push({ kind: 'hasUnfinished', autosave });
  } else if (!isBegun(before.try) && isBegun(round.try) && round.try.replay !== before.try.replay) {
    events.push({ kind: 'becameReplay' });
  }
  return { round: round.ladder ? withRating(round, round.ladder, readStats()) : round, events };
}

function withRating(round: Round, ladder: LadderStanding, stats: Stats | undefined): Round {
  const climb = stats?.find(round.try.player)?.climbs.get(round.game.info.id);
  const { rating } = currentRating(climb);
  return { ...round, ladder: { ...ladder, rating, change: changeBy(climb, round.try.id) } };
}

/** The player's autosave of this deal. Where two records files have one each, the try's own. */
function autosaveOf(round: Round, store: Store): Autosave | undefined {
  let other: Autosave | undefined;
  for (const autosave of store.autosaves(round.try.player, recordedDeal(round))) {
    if (autosave.try.id === round.try.id) return autosave;
    other ??= autosave;
  }
  return other;
}

function historyOf(
  round: Round,
  stats: Stats | undefined,
  autosave: Autosave | undefined,
  { store, time, randomSeed }: Counter,
): History {
  const deal = recordedDeal(round);
  return {
    ...(store?.lookUp(stats, round.try, deal) ?? { hasPlayed: false }),
    day: round.day,
    puzzle: round.puzzle,
    isRated: round.ladder !== undefined,
    unfinished: autosave?.try,
    today: time.today,
    newId() {
      // A transcript has no randomness, so there the rest must tell its tries apart.
      const source = [time.now, round.try.player, dealText(deal), stats?.size(), autosave?.try.id];
      return deriveId([randomSeed(), ...source].join(' '));
    },
  };
}

/** A game that was killed has no line yet, and gets it now, in its own records. */
function discardOther(autosave: Autosave, store: Store, counter: Counter): void {
  const paused = restore(autosave, store, counter.games);
  if (!paused) return;
  const startedAt = counter.time.now - paused.seconds * 1000;
  const round = { ...paused.round, startedAt, try: { ...autosave.try, idle: true } };
  count(round, { kind: 'discarded' }, counter, store.records(store.recordsOf(autosave)));
}

function toAutosave(
  round: Round,
  records: RecordStore,
  { now }: Timestamp,
  before: Autosave | undefined,
): Autosave {
  // The autosave of an ended game is written only if its line was not. It stops before the last move.
  const log = (isOver(round) && stepBack(round.log)) || round.log;
  return {
    try: round.try,
    deal: recordedDeal(round),
    save: () => toSave({ ...round, log }),
    isCoached: round.coach !== undefined,
    records: records.fullPath,
    time: Math.floor(now),
    seconds: elapsedSeconds(round, now),
    file: before?.try.id === round.try.id ? before?.file : undefined,
  };
}

/** A line for the player, and one for a second person at the keyboard. */
function toRecords(round: Round, standing: Standing, time: Timestamp): GameRecord[] {
  const { rules } = round.game;
  const { state, moves, outcome } = round.log.now;
  const result = (won?: boolean): GameRecord['result'] =>
    !outcome || outcome.unjudged ? 'quit' : won ? 'won' : 'lost';
  const own: GameRecord = {
    ...recordedDeal(round),
    ...standing,
    when: time.stamp,
    name: round.try.player,
    seed: round.seed,
    result: result(outcome?.won),
    moves,
    measure: rules.measure(state),
    seconds: elapsedSeconds(round, time.now),
    par: outcome?.par?.proven ? outcome.par.value : undefined,
    unjudged: outcome?.unjudged,
    stars: starsOf(round) || undefined,
    puzzle: round.puzzle,
    day: round.day,
    story: outcome && round.story,
    rated: round.ladder?.puzzleRating,
    look: round.ladder?.look,
  };
  const other = rules.opponent?.(state);
  if (!other) return [own];
  const { name, won, measure } = other;
  return [own, { ...own, name, result: result(won), measure, stars: undefined, story: undefined }];
}
