// What the home screen suggests, and in what order.
import { progressOf } from '../ledger/stats.ts';
import { firstUnfinished } from './commands/resume.ts';
import type { Home } from './home.ts';
import { household } from './household.ts';
import { type Context, readStats } from './session.ts';
import { isOfAnotherDay } from './unfinished.ts';

export function readHome(context: Context): Home {
  const { session } = context;
  const { today } = context.time;
  const stats = readStats(context);
  const players = household(stats, today, session.player);
  // `--no-assist` refuses every command that would be suggested.
  if (session.noAssist) return { today, suggestions: [], isNewcomer: false, players };

  const unfinished = firstUnfinished(context);
  const player = stats?.find(session.player);
  const isNewcomer = !player && !unfinished;
  const progress = progressOf(stats, session.player);
  const last = player?.recent.at(-1);
  // The two lines of a game for two share its try's id.
  const opponent = stats
    ?.players()
    .find(
      (other) => other !== player && other.recent.some(({ try: id }) => id && id === last?.try),
    )?.name;
  const { games } = session;
  const facts = { games, player, last, opponent, progress, today, isNewcomer, unfinished };
  const fresh = session.tracks
    .flatMap((track) => {
      const suggestion = track.suggest?.(facts);
      return suggestion ? { ...suggestion, track: track.id } : [];
    })
    .sort((a, b) => a.rank - b.rank);
  if (!unfinished) return { today, suggestions: fresh, isNewcomer, players };
  const resume = { line: 'resume', unfinished } as const;
  const suggestions = isOfAnotherDay(session, unfinished, today)
    ? [...fresh, resume]
    : [resume, ...fresh];
  return { today, suggestions, isNewcomer, players };
}
