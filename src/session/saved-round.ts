// A round as its deal and its moves, and back again.

import { err, ok, type Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { parseSeed } from '../games/options.ts';
import { newTry, type Try } from '../ledger/settle.ts';
import type { ParsedSave, Save } from '../store/save-format.ts';
import type { StoreReader } from '../store/store.ts';
import { beginRound, onTrack } from './dealing.ts';
import { type LogEntry, listEntries, stepBack } from './game-log.ts';
import type { Reason } from './reasons.ts';
import { applyMove, giveUp, isOver, type Round, type TrackedDeal } from './round.ts';
import { type Catalogue, type Session, trackOf } from './session.ts';

/** How giving up is written among the moves. */
const GIVE_UP = 'solve';
const MOVES_PER_SLICE = 1000;

export function toSave(catalogue: Catalogue, round: Round): Save {
  const { game, seed, settings, log } = round;
  const { puzzle, day } = trackOf(catalogue, round).recordFacts(round);
  // A save holds one word a move.
  const format = ({ move, gaveUp }: LogEntry): string =>
    gaveUp ? GIVE_UP : game.rules.formatMove(move).replaceAll(' ', '');
  const { made, undone } = listEntries(log);
  return {
    game: game.info.id,
    seed,
    settings,
    puzzle,
    day,
    moves: made.map(format),
    undone: undone.map(format),
  };
}

/** Deals again and makes every move by the rules, so an edited save cannot hold a false position. */
export function* rebuildRound(
  save: Save & Partial<ParsedSave>,
  catalogue: Catalogue,
  playerTry: Try,
  now: number,
): Task<Result<Round, Reason>> {
  const deal = dealOfSave(save, catalogue);
  const dealt = deal.ok ? beginRound(catalogue, deal.value, playerTry, now) : deal;
  if (!dealt.ok) return err(dealt.reason, save.gameLine);
  let round = dealt.value;
  for (const [at, typed] of [...save.moves, ...save.undone].entries()) {
    const next = yield* makeSavedMove(round, typed.toLowerCase());
    if (!next.ok)
      return err(
        { kind: 'badMove', number: at + 1, typed, reason: next.reason },
        save.moveLines?.[at],
      );
    round = next.value;
    if ((at + 1) % MOVES_PER_SLICE === 0) yield;
  }
  return ok({ ...round, log: save.undone.reduce((log) => stepBack(log) ?? log, round.log) });
}

/** The round in a save file. The round counts only if the player plays on. */
export function* loadRound(
  store: StoreReader,
  path: string,
  session: Session,
  now: number,
): Task<Result<Round, Reason>> {
  const save = yield* store.readSave(path);
  if (!save.ok) return err({ kind: 'unreadable', cause: save.reason });
  const round = yield* rebuildRound(save.value, session, newTry(session.player, ['load']), now);
  if (!round.ok) return err({ kind: 'badSave', path, line: round.line, reason: round.reason });
  // A game saved after its end is already in the records.
  const { outcome } = round.value.log.now;
  const ended = outcome && (outcome.won ? 'won' : 'lost');
  return ok({ ...round.value, try: { ...round.value.try, ended }, endedAt: now });
}

export function dealOfSave(save: Save, catalogue: Catalogue): Result<TrackedDeal, Reason> {
  const { settings } = save;
  const game = catalogue.games.find(({ info }) => info.id === save.game.toLowerCase());
  if (!game) return err({ kind: 'noSuchGame', typed: save.game });
  const typed = Object.keys(settings).find(
    (name) => !game.info.options.some((option) => option.name === name),
  );
  if (typed) return err({ kind: 'noSuchOption', game, typed });
  const seed = parseSeed(save.seed);
  if (!seed.ok) return err({ kind: 'badValue', error: seed.reason });
  return ok(onTrack(catalogue, { game, seed: seed.value, settings }, { save }));
}

function* makeSavedMove(round: Round, typed: string): Task<Result<Round, Reason>> {
  const { game } = round;
  if (typed === GIVE_UP) return isOver(round) ? err({ kind: 'roundIsOver' }) : ok(giveUp(round));
  const parsed = game.rules.parseMove([typed]);
  if (!parsed) return err({ kind: 'notAMove' });
  if (!parsed.ok) return err({ kind: 'byGame', game, reason: parsed.reason });
  const made = yield* applyMove(round, parsed.value.move);
  if (!made.ok) return made;
  return made.value.result.viewOnly ? err({ kind: 'viewOnlyMove' }) : ok(made.value.round);
}
