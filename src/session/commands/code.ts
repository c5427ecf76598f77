// `code CODE`: a puzzle that someone has made.
import { gameOfCode } from '../../games/code.ts';
import { gameNamed } from '../menu-choice.ts';
import { commonSeed } from '../round.ts';
import { type CommandResult, type Context, reject } from '../session.ts';
import { startDeal } from './deal.ts';

export function playCode(context: Context, typed: string): CommandResult {
  const { session } = context;
  const id = gameOfCode(typed);
  if (!id.ok) return reject(session, { kind: 'badValue', error: id.reason });
  const game = gameNamed(session.games, id.value);
  if (!game) return reject(session, { kind: 'noSuchGame', typed: id.value });
  const settings = { code: typed.trim().toLowerCase() };
  return startDeal(context, { game, settings, seed: commonSeed(game, settings) ?? session.seed });
}
