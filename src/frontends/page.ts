import { wrap } from '../screen/layout.ts';
import type { StyledLine } from '../screen/text.ts';
import { menuView } from '../session/menu-choice.ts';
import { currentState } from '../session/round.ts';
import type { Turn } from '../session/runner.ts';
import { visibleRound } from '../session/session.ts';

/** A block of lines, printed with an empty line after it. */
export type Block = readonly StyledLine[];

/** What a turn says, above anything that it draws. */
export function messageBlocks({ reply }: Turn): Block[] {
  return [reply.message === '' ? [] : wrap(reply.message), reply.detail ?? []];
}

/** The menu or the position that a turn leaves, and the end screen's words below it. */
export function boardBlocks({ session, reply }: Turn): Block[] {
  const ending = reply.ending === undefined ? [] : wrap(reply.ending);
  const round = visibleRound(session);
  if (reply.draw === undefined) return [ending];
  if (!round) return [menuView(session.games)];
  const state = currentState(round);
  const opening = reply.draw === 'deal' ? round.game.opening?.(state) : undefined;
  return [opening ?? [], round.game.view(reply.glimpse ?? state, session.player), ending];
}

export function joinBlocks(blocks: readonly Block[]): StyledLine[] {
  return blocks.flatMap((block) => (block.length === 0 ? [] : [...block, '']));
}
