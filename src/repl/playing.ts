import { seedFrom } from '../base/random.ts';
import type { Search } from '../base/search.ts';
import { count, duration } from '../base/words.ts';
import { startDeal } from './dealing.ts';
import { back, forward } from './history.ts';
import { levelSetting } from './menu.ts';
import {
  GAME_OVER,
  GIVE_UP,
  giveUp,
  makeMove,
  type Round,
  recordsOf,
  secondsOf,
  stateOf,
  type Time,
  withState,
} from './round.ts';
import { type Reply, refused, type Session, type Step, says } from './session.ts';

const NEW_DEAL_TRIES = 8;

/** A session with a game on screen, at the time of a command. */
export interface Situation {
  readonly session: Session;
  readonly round: Round;
  readonly time: Time;
}

export function* move(situation: Situation, chosen: unknown): Search<Step> {
  const { session } = situation;
  const made = yield* makeMove(situation.round, chosen, session.player);
  if (!made.ok) return refused(session, made.reason);
  const { round, played } = made.value;
  const { message, detail, glimpse, beats } = played;
  if (played.look) return says({ ...session, round }, message, { detail });
  return arrive({ ...situation, round }, { message, detail, glimpse, beats });
}

export function undo(situation: Situation): Step {
  const { session, round } = situation;
  const history = back(round.history);
  if (!history) return refused(session, 'There is no move to undo.');
  const { move: taken } = round.history.now;
  const message = taken === GIVE_UP ? 'You are back in the game.' : `Took back ${taken}.`;
  return arrive({ ...situation, round: { ...round, history, assisted: true } }, { message });
}

export function redo(situation: Situation): Step {
  const history = forward(situation.round.history);
  if (!history) return refused(situation.session, 'There is no move to redo.');
  const message =
    history.now.move === GIVE_UP ? 'Gave up again.' : `Made ${history.now.move} again.`;
  return arrive({ ...situation, round: { ...situation.round, history, moved: true } }, { message });
}

export function* hint({ session, round }: Situation): Search<Step> {
  if (round.history.now.verdict) return refused(session, GAME_OVER);
  const found = yield* round.game.hint(stateOf(round));
  const helped = { ...withState(round, found.state ?? stateOf(round)), assisted: true };
  return says({ ...session, round: helped }, found.message, {
    hint: round.game.makeMove(found.move),
  });
}

export function* solve(situation: Situation): Search<Step> {
  const { session, round } = situation;
  const over = round.history.now.verdict !== undefined;
  const { message, detail } = yield* round.game.solve(over ? round.dealt : stateOf(round));
  if (over) return says(session, message, { detail });
  return arrive({ ...situation, round: giveUp(round) }, { message, detail, draw: undefined });
}

export function* review({ session, round }: Situation): Search<Step> {
  if (!round.history.now.verdict)
    return refused(session, "A review comes after the game. Play on, or type 'hint'.");
  const { message, detail } = yield* round.game.review(stateOf(round), session.player);
  return says(session, message, { detail });
}

/** A level may have few deals, so a seed that would look just like the last is passed over. */
export function reset({ session, round, time }: Situation): Step {
  const { game } = round;
  const settings = game.settingsLike?.(stateOf(round)) ?? round.settings;
  const looks = (state: unknown): string => JSON.stringify(game.visible(state));
  for (let tries = 0, seed = session.seed; tries < NEW_DEAL_TRIES; tries++, seed = seedFrom(seed)) {
    const next = startDeal(session, { game, seed, settings }, time);
    if (looks(next.session.round?.dealt) !== looks(round.dealt)) return next;
  }
  // Face-down cards always look alike.
  return startDeal(session, { game, seed: session.seed, settings }, time);
}

export function again({ session, round, time }: Situation): Step {
  return startDeal(session, round, time, true);
}

export function level({ session, round, time }: Situation, word: string): Step {
  const { game } = round;
  const setting = levelSetting(game, word);
  if (!setting.ok) return refused(session, setting.reason);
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
function arrive({ session, round, time }: Situation, reply: Omit<Reply, 'ok'>): Step {
  const { verdict, moves } = round.history.now;
  const shown: Reply = { ok: true, draw: 'position', ...reply };
  if (!verdict) return { session: { ...session, round }, reply: shown };

  const ended = { ...round, endedAt: time.now };
  const helped = round.assisted ? ' Assisted, so it sets no best.' : '';
  const closing = round.recorded
    ? 'The records keep the first end of this deal.'
    : `${count(moves, 'move')} in ${duration(secondsOf(ended, time.now))}.${helped}`;
  return {
    session: { ...session, round: { ...ended, recorded: true } },
    reply: { ...shown, ending: `${verdict.message}\n${closing}` },
    records: recordsOf(ended, session.player, time),
  };
}
