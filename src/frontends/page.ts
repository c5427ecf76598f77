import type { Turn } from '../repl/host.ts';
import { menuView } from '../repl/menu.ts';
import { stateOf } from '../repl/round.ts';
import { roundShown } from '../repl/session.ts';
import { wrap } from '../screen/layout.ts';
import type { Line } from '../screen/text.ts';

/** A block of lines, printed with an empty line after it. */
export type Block = readonly Line[];

/** What a turn says, above anything that it draws. */
export function wordsOf({ reply }: Turn): Block[] {
  return [reply.message === '' ? [] : wrap(reply.message), reply.detail ?? []];
}

/** The menu or the position that a turn leaves, and the end screen's words below it. */
export function pictureOf({ session, reply }: Turn): Block[] {
  const ending = reply.ending === undefined ? [] : wrap(reply.ending);
  const round = roundShown(session);
  if (reply.draw === undefined) return [ending];
  if (!round) return [menuView(session.games)];
  const state = stateOf(round);
  const opening = reply.draw === 'deal' ? round.game.opening?.(state) : undefined;
  return [opening ?? [], round.game.view(reply.glimpse ?? state, session.player), ending];
}

export function linesOf(blocks: readonly Block[]): Line[] {
  return blocks.flatMap((block) => (block.length === 0 ? [] : [...block, '']));
}
