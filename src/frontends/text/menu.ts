import { joinList, plural } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Session } from '../../session/session.ts';
import type { Overview } from '../../store/records/overview.ts';
import type { PlayerSummary } from '../../store/records/summary.ts';
import { keyTable } from './help.ts';

const MAX_WELCOMED = 5;

/** `overview` is undefined if the records could not be read. */
export function describeWelcome(overview: Overview | undefined, session: Session): string {
  // The home screen lists the players itself.
  if (session.atTerminal && session.stage === 'menu' && session.opening === undefined)
    return `Welcome to Matchbox, ${session.player}!`;
  const greeting = describeGreeting(session);
  if (!overview || (session.lastPlayer && overview.playerCount === 0)) return greeting;
  return `${greeting} ${describePlayers(overview.players, overview.playerCount)}`;
}

export function describeGreeting({ lastPlayer }: Session): string {
  return lastPlayer ? `Welcome back, ${lastPlayer.name}!` : 'Welcome to Matchbox!';
}

/** The last few players in a sentence, however many there have been. */
export function describePlayers(
  players: readonly Omit<PlayerSummary, 'progress'>[],
  playerCount = players.length,
): string {
  if (playerCount === 0) return 'There are no previous players.';
  const names = players
    .toSorted((a, b) => b.recency - a.recency)
    .slice(0, MAX_WELCOMED)
    .map(({ name, games, won }) => `${name} (${plural(games, 'game')}, ${won} won)`);
  if (playerCount > MAX_WELCOMED) names.push(plural(playerCount - MAX_WELCOMED, 'other'));
  return `Previous players: ${joinList(names, 'and')}.`;
}

/** Every game, level and preset, each beside what to type for it. */
export function menuView(games: readonly Game[]): StyledLine[] {
  return games.flatMap(
    ({ info: { title, summary, levels = [], presets = [] } }, at): StyledLine[] => {
      const number = at + 1;
      const choices = [
        ...levels.map((about, level) => [`${number} ${level + 1}`, about] as const),
        ...presets.map(
          ({ word, about, argument }) =>
            [`${number} ${word}${argument ? ' NAME' : ''}`, about] as const,
        ),
      ];
      return [
        ['  ', { text: `${number}  ${title}`, bold: true }, `: ${summary}`],
        ...keyTable(choices, 5),
      ];
    },
  );
}
