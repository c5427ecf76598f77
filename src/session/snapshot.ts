// The facts of a game that a program is told: JSON's reply and a transcript's checks both read these.
import { statusOf } from '../games/game.ts';
import { type Round, visibleSeed } from './round.ts';
import { type CommandResult, findEvent } from './session.ts';
import { starsOf } from './stars.ts';

export type Snapshot = {
  readonly game: string;
  readonly seed: string;
  readonly status: 'playing' | ReturnType<typeof statusOf>;
  readonly move: number;
  readonly stars: number;
  readonly state: object;
};

/** `round` as it stands after the command that gave `result`. */
export function snapshotOf(round: Round, result: CommandResult): Snapshot {
  const { info, rules } = round.game;
  const { state, moves, outcome } = round.log.now;
  return {
    game: info.id,
    seed: visibleSeed(round) ?? '',
    status: outcome ? statusOf(outcome) : 'playing',
    move: moves + 1,
    stars: starsOf(round),
    state: { ...rules.observe(findEvent(result, 'moved')?.result.glimpse ?? state) },
  };
}
