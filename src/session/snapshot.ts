import { render } from '../screen/render.ts';
import type { Snapshot } from './json-keys.ts';
import { menuChoices } from './menu-choice.ts';
import { currentState } from './round.ts';
import type { Step } from './session.ts';

export function toPosition({ session, reply }: Step): Snapshot {
  const { ok, hint } = reply;
  // With no message, the detail is the reply: the help, or the records.
  const words = reply.message || render(reply.detail ?? [], false).trimEnd();
  const message = reply.ending === undefined ? words : `${words}\n${reply.ending}`;
  const round = session.stage === 'menu' ? undefined : session.round;
  if (!round) {
    const legal = menuChoices(session.games);
    return {
      game: '',
      seed: session.seed,
      ok,
      message,
      status: 'playing',
      move: 1,
      legal,
      state: {},
    };
  }

  const { game, seed } = round;
  const { moves, verdict } = round.history.now;
  const state = currentState(round);
  return {
    game: game.id,
    seed,
    ok,
    message,
    status: verdict ? (verdict.won ? 'won' : 'lost') : 'playing',
    move: moves + 1,
    legal: verdict ? [] : game.legal(state).map((move) => game.formatMove(move)),
    ...(hint === undefined ? {} : { hint }),
    state: game.observe(reply.glimpse ?? state),
  };
}
