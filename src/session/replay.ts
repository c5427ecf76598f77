// A round as its deal and its moves, and back again.

import { err, ok, type Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { parseSeed } from '../games/options.ts';
import { newTry, type Try } from '../ledger/settle.ts';
import type { ParsedSave, Save } from '../store/save-format.ts';
import type { StoreReader } from '../store/store.ts';
import { puzzleDeal, puzzleOf } from './course.ts';
import { asDaily } from './daily.ts';
import { type LogEntry, listEntries, stepBack } from './game-log.ts';
import type { Reason } from './reasons.ts';
import {
  applyMove,
  beginRound,
  type DealSpec,
  dealKey,
  giveUp,
  isOver,
  type Round,
} from './round.ts';

/** How giving up is written among the moves. */
const GIVE_UP = 'solve';
const MOVES_PER_SLICE = 1000;

export function toSave({ game, seed, settings, puzzle, day, log }: Round): Save {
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
export function* replay(
  save: Save & Partial<ParsedSave>,
  games: readonly Game[],
  own: Try,
  now: number,
): Task<Result<Round, Reason>> {
  const deal = dealOfSave(save, games);
  const dealt = deal.ok ? beginRound(deal.value, own, now) : deal;
  if (!dealt.ok) return err(dealt.reason, save.gameLine);
  let round = dealt.value;
  for (const [at, typed] of [...save.moves, ...save.undone].entries()) {
    const next = yield* replayMove(round, typed.toLowerCase());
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

/** The round in a save file. It counts only if it is played on. */
export function* loadRound(
  store: StoreReader,
  path: string,
  { games, player }: { readonly games: readonly Game[]; readonly player: string },
  now: number,
): Task<Result<Round, Reason>> {
  const save = yield* store.readSave(path);
  if (!save.ok) return err({ kind: 'unreadable', cause: save.reason });
  const round = yield* replay(save.value, games, newTry(player, ['load']), now);
  if (!round.ok) return err({ kind: 'badSave', path, line: round.line, reason: round.reason });
  // A game that was over when it was saved has had its line in the records.
  const { outcome } = round.value.log.now;
  const ended = outcome && (outcome.won ? 'won' : 'lost');
  return ok({ ...round.value, try: { ...round.value.try, ended }, endedAt: now });
}

export function dealOfSave(save: Save, games: readonly Game[]): Result<DealSpec, Reason> {
  const { settings } = save;
  const game = games.find(({ info }) => info.id === save.game.toLowerCase());
  if (!game) return err({ kind: 'noSuchGame', typed: save.game });
  const typed = Object.keys(settings).find(
    (name) => !game.info.options.some((own) => own.name === name),
  );
  if (typed) return err({ kind: 'noSuchOption', game, typed });
  const seed = parseSeed(save.seed);
  if (!seed.ok) return err({ kind: 'badValue', error: seed.reason });
  return ok(withPlace({ game, seed: seed.value, settings }, save));
}

/** The deal as the puzzle or daily that its save names, if it really is that one. */
function withPlace(deal: DealSpec, { puzzle, day }: Save): DealSpec {
  const { game, seed } = deal;
  const found = puzzleOf({ game, puzzle });
  const named = found && puzzleDeal(game, found, seed);
  return named && dealKey(named) === dealKey(deal) ? named : asDaily(deal, day ?? '');
}

function* replayMove(round: Round, typed: string): Task<Result<Round, Reason>> {
  const { game } = round;
  if (typed === GIVE_UP) return isOver(round) ? err({ kind: 'roundIsOver' }) : ok(giveUp(round));
  const parsed = game.rules.parseMove([typed]);
  if (!parsed) return err({ kind: 'notAMove' });
  if (!parsed.ok) return err({ kind: 'byGame', game, reason: parsed.reason });
  const made = yield* applyMove(round, parsed.value.move);
  if (!made.ok) return made;
  return made.value.result.viewOnly ? err({ kind: 'viewOnlyMove' }) : ok(made.value.round);
}
