import { formatDuration, plural } from '../../base/format.ts';
import { deriveSeed } from '../../base/random.ts';
import type { Task } from '../../base/task.ts';
import * as histories from '../history.ts';
import { parseLevel } from '../menu-choice.ts';
import {
  applyMove,
  currentState,
  elapsedSeconds,
  GAME_OVER,
  GIVE_UP,
  giveUp,
  pendingRecords,
  type Round,
  replaceCurrentState,
  type Timestamp,
} from '../round.ts';
import { type Reply, reject, type Session, type Step, succeed } from '../session.ts';
import { startDeal } from './deal.ts';

const NEW_DEAL_TRIES = 8;

/** A session with a game on screen, at the time of a command. */
export interface CommandContext {
  readonly session: Session;
  readonly round: Round;
  readonly time: Timestamp;
}

export function* move(situation: CommandContext, chosen: unknown): Task<Step> {
  const { session } = situation;
  const made = yield* applyMove(situation.round, chosen, session.player);
  if (!made.ok) return reject(session, made.reason);
  const { round, played } = made.value;
  const { message, detail, glimpse, beats } = played;
  if (played.look) return succeed({ ...session, round }, message, { detail });
  return finishMove({ ...situation, round }, { message, detail, glimpse, beats });
}

export function undo(situation: CommandContext): Step {
  const { session, round } = situation;
  const history = histories.undo(round.history);
  if (!history) return reject(session, 'There is no move to undo.');
  const { move: taken } = round.history.now;
  const message = taken === GIVE_UP ? 'You are back in the game.' : `Took back ${taken}.`;
  return finishMove({ ...situation, round: { ...round, history, assisted: true } }, { message });
}

export function redo(situation: CommandContext): Step {
  const history = histories.redo(situation.round.history);
  if (!history) return reject(situation.session, 'There is no move to redo.');
  const message =
    history.now.move === GIVE_UP ? 'Gave up again.' : `Made ${history.now.move} again.`;
  return finishMove(
    { ...situation, round: { ...situation.round, history, moved: true } },
    { message },
  );
}

export function* hint({ session, round }: CommandContext): Task<Step> {
  if (round.history.now.verdict) return reject(session, GAME_OVER);
  const found = yield* round.game.hint(currentState(round));
  const helped = {
    ...replaceCurrentState(round, found.state ?? currentState(round)),
    assisted: true,
  };
  return succeed({ ...session, round: helped }, found.message, {
    hint: round.game.formatMove(found.move),
  });
}

export function* solve(situation: CommandContext): Task<Step> {
  const { session, round } = situation;
  const over = round.history.now.verdict !== undefined;
  const { message, detail } = yield* round.game.solve(over ? round.dealt : currentState(round));
  if (over) return succeed(session, message, { detail });
  return finishMove({ ...situation, round: giveUp(round) }, { message, detail, draw: undefined });
}

export function* review({ session, round }: CommandContext): Task<Step> {
  if (!round.history.now.verdict)
    return reject(session, "A review comes after the game. Play on, or type 'hint'.");
  const { message, detail } = yield* round.game.review(currentState(round), session.player);
  return succeed(session, message, { detail });
}

/** A level may have few deals, so a seed that would look just like the last is passed over. */
export function newDeal({ session, round, time }: CommandContext): Step {
  const { game } = round;
  const settings = game.settingsLike?.(currentState(round)) ?? round.settings;
  const looks = (state: unknown): string => JSON.stringify(game.observe(state));
  for (
    let tries = 0, seed = session.seed;
    tries < NEW_DEAL_TRIES;
    tries++, seed = deriveSeed(seed)
  ) {
    const next = startDeal(session, { game, seed, settings }, time);
    if (looks(next.session.round?.dealt) !== looks(round.dealt)) return next;
  }
  // Face-down cards always look alike.
  return startDeal(session, { game, seed: session.seed, settings }, time);
}

export function restart({ session, round, time }: CommandContext): Step {
  return startDeal(session, round, time, true);
}

export function changeLevel({ session, round, time }: CommandContext, word: string): Step {
  const { game } = round;
  const setting = parseLevel(game, word);
  if (!setting.ok) return reject(session, setting.reason);
  return startDeal(
    session,
    { game, seed: session.seed, settings: { ...round.settings, ...setting.value } },
    time,
  );
}

/** The level after the one just won, if the game has one. */
export function nextLevel({ game, settings, history }: Round): number | undefined {
  const next = Number(settings.level ?? 1) + 1;
  return history.now.verdict?.won && next <= (game.levels?.length ?? 0) ? next : undefined;
}

/** Shows the position that a round has come to. At its first end, the round is recorded. */
function finishMove({ session, round, time }: CommandContext, reply: Omit<Reply, 'ok'>): Step {
  const { verdict, moves } = round.history.now;
  const shown: Reply = { ok: true, draw: 'position', ...reply };
  if (!verdict) return { session: { ...session, round }, reply: shown };

  const ended = { ...round, endedAt: time.now };
  const helped = round.assisted ? ' Assisted, so it sets no best.' : '';
  const closing = round.recorded
    ? 'The records keep the first end of this deal.'
    : `${plural(moves, 'move')} in ${formatDuration(elapsedSeconds(ended, time.now))}.${helped}`;
  return {
    session: { ...session, round: { ...ended, recorded: true } },
    reply: { ...shown, ending: `${verdict.message}\n${closing}` },
    records: pendingRecords(ended, session.player, time),
  };
}
