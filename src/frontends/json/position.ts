import { render } from '../../screen/render.ts';
import { menuChoices } from '../../session/menu-choice.ts';
import { type CommandResult, findEvent, isRefused } from '../../session/session.ts';
import { describeResult } from '../text/reply.ts';

/** What a program is told after a command: the object that `--json` prints. */
export interface Position {
  /** Empty at the menu. */
  readonly game: string;
  readonly seed: string;
  /** False if the command was refused. */
  readonly ok: boolean;
  readonly message: string;
  readonly status: 'playing' | 'won' | 'lost';
  /** The number of the next move, from 1. */
  readonly move: number;
  /** The moves that would be accepted now. */
  readonly legal: readonly string[];
  /** Only in the reply to `hint`. */
  readonly hint?: string;
  /** What a player can see. Each game has its own keys. */
  readonly state: Readonly<Record<string, unknown>>;
}

/** @internal Left out of the published types, which would else need the session and Node. */
export function toPosition(result: CommandResult): Position {
  const { session } = result;
  const reply = describeResult(result);
  // With no message, the detail is the reply: the help, or the records.
  const words = reply.message || render(reply.detail, false).trimEnd();
  const said = {
    ok: !isRefused(result),
    message: reply.ending ? `${words}\n${reply.ending}` : words,
  };
  const round = session.stage === 'menu' ? undefined : session.round;
  if (!round) {
    const legal = menuChoices(session.games);
    return { game: '', seed: session.seed, ...said, status: 'playing', move: 1, legal, state: {} };
  }

  const { info, rules } = round.game;
  const { state, moves, outcome } = round.log.now;
  const hinted = findEvent(result, 'hinted');
  return {
    game: info.id,
    seed: round.seed,
    ...said,
    status: outcome ? (outcome.won ? 'won' : 'lost') : 'playing',
    move: moves + 1,
    legal: outcome ? [] : rules.legalMoves(state).map((move) => rules.formatMove(move)),
    ...(hinted && { hint: rules.formatMove(hinted.hint.move) }),
    state: { ...rules.observe(findEvent(result, 'moved')?.result.glimpse ?? state) },
  };
}
