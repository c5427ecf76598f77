// `resume`: the player's unfinished games, listed, chosen among and brought back.
import type { Game } from '../../games/game.ts';
import { restore } from '../autosave.ts';
import { gameNamed } from '../menu-choice.ts';
import { isUnfinished, type PausedRound, type Unfinished } from '../round.ts';
import { type CommandResult, type Context, type Effect, reject, succeed } from '../session.ts';
import { isOfAnotherDay, unfinishedGames } from '../unfinished.ts';
import { showRound } from './deal.ts';
import { showStage } from './player.ts';

const LIST = 'list';

/** How much of the line goes with `resume`. Any other following word is the next command. */
export function resumeTakes(first = '', games: readonly Game[]): number | 'line' {
  if (first === LIST || /^\d+$/.test(first)) return 1;
  return gameNamed(games, first) ? 'line' : 0;
}

/** `resume [list | N | GAME [SEED]]`. */
export function resume(context: Context, typed: string): CommandResult {
  const { session } = context;
  const games = listUnfinished(context);
  const { discarded } = session;
  if (typed === '' && discarded) return resumeRound(context, discarded, games.length);
  if (typed === LIST && games.length > 0)
    return succeed(session, { kind: 'unfinishedListed', games });

  for (const unfinished of choose(games, typed, context)) {
    const resumed = resumeGame(context, unfinished, games.length - 1);
    if (resumed) return resumed;
  }
  const reason =
    typed === '' || games.length === 0
      ? ({ kind: 'nothingToResume', isPlaying: isUnfinished(session.round) } as const)
      : ({ kind: 'noSuchUnfinished', typed, count: games.length } as const);
  return reject(session, reason);
}

/** The unfinished games, latest first. Games whose day has gone by come last. */
export function listUnfinished({ session, store, time }: Context): Unfinished[] {
  const rank = (unfinished: Unfinished): number =>
    Number(isOfAnotherDay(session, unfinished, time.today));
  const all = unfinishedGames(store, session, session.player, time.today);
  return [...all].sort((a, b) => rank(a) - rank(b));
}

/** The first game of `listUnfinished`, found without reading the rest. */
export function firstUnfinished({ session, store, time }: Context): Unfinished | undefined {
  let past: Unfinished | undefined;
  for (const unfinished of unfinishedGames(store, session, session.player, time.today)) {
    if (!isOfAnotherDay(session, unfinished, time.today)) return unfinished;
    past ??= unfinished;
  }
  return past;
}

/**
 * The games that the words may mean, the likeliest first. In a game, `resume` cycles through the
 * list.
 */
function choose(games: readonly Unfinished[], typed: string, { session }: Context): Unfinished[] {
  if (/^\d+$/.test(typed)) return games.filter((_, at) => at + 1 === Number(typed));
  const [, name = '', seed = ''] = /^([^\s,;]*)[\s,;]*(.*)$/.exec(typed) ?? [];
  const wanted = gameNamed(session.games, name);
  const inPlay = session.stage === 'game' ? session.round?.try : undefined;
  const at = games.findIndex(({ autosave }) => autosave.try.id === inPlay?.id);
  // A bare `resume` picks the game in play only if another window has played further.
  const isWorthResuming = ({ autosave }: Unfinished): boolean =>
    autosave.try.id !== inPlay?.id || autosave.try.actions > (inPlay?.actions ?? 0);
  return [...games.slice(at + 1), ...games.slice(0, at + 1)].filter((unfinished) =>
    typed === ''
      ? isWorthResuming(unfinished)
      : unfinished.game === wanted && (seed === '' || unfinished.seed === seed),
  );
}

/** Undefined if the game's autosave is damaged. */
export function resumeGame(
  context: Context,
  { autosave }: Unfinished,
  others = 0,
): CommandResult | undefined {
  const { session, store } = context;
  const inPlay = session.round?.try;
  if (inPlay && inPlay.id === autosave.try.id && inPlay.actions >= autosave.try.actions)
    return showStage({ ...session, stage: 'game' });
  const paused = store && restore(autosave, store, session);
  return paused && resumeRound(context, paused, others, autosave);
}

function resumeRound(
  context: Context,
  { round, seconds }: PausedRound,
  others: number,
  autosave?: Unfinished['autosave'],
): CommandResult {
  const { store, time } = context;
  const effects: Effect[] = [{ kind: 'leave', how: 'left' }];
  if (store && autosave) effects.push({ kind: 'useRecords', path: store.recordsOf(autosave) });
  effects.push({ kind: 'count', change: { kind: 'resumed' } });
  const running = { ...round, startedAt: time.now - seconds * 1000 };
  return showRound(context, running, [{ kind: 'resumed', autosave, others }], effects);
}
