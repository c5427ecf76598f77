// The greeting, and the list of those who have played.
import { joinList, plural } from '../../base/format.ts';
import { totalCourseStars } from '../../ledger/progress.ts';
import type { PlayerStats } from '../../ledger/stats.ts';
import { clip } from '../../screen/draw.ts';
import { sideBySide, table } from '../../screen/layout.ts';
import { lineWidth, type StyledLine } from '../../screen/text.ts';
import type { Session } from '../../session/session.ts';

const MAX_NAME_WIDTH = 14;
const GAP = 4;

export const NO_PLAYERS = 'There are no previous players.';

/** `players` is undefined if the records could not be read. */
export function describeWelcome(
  players: readonly PlayerStats[] | undefined,
  session: Session,
): string {
  // The home screen lists the players itself.
  if (session.stage === 'menu' && session.opening === undefined)
    return `Welcome to Matchbox, ${session.player}!`;
  const greeting = describeGreeting(session);
  if (!players || (session.lastPlayer && players.length === 0)) return greeting;
  return `${greeting} ${describePlayers(players)}`;
}

export function describeGreeting({ lastPlayer }: Session): string {
  return lastPlayer ? `Welcome back, ${lastPlayer}!` : 'Welcome to Matchbox!';
}

const MAX_WELCOMED = 5;

function describePlayers(players: readonly PlayerStats[]): string {
  if (players.length === 0) return NO_PLAYERS;
  const names = players
    .slice(0, MAX_WELCOMED)
    .map(({ name, games, won }) => `${name} (${plural(games, 'game')}, ${won} won)`);
  if (players.length > MAX_WELCOMED) names.push(plural(players.length - MAX_WELCOMED, 'other'));
  return `Previous players: ${joinList(names, 'and')}.`;
}

/** As many players as fit, in columns, and a heading that says if there are more. */
export function playersView(
  players: readonly PlayerStats[],
  width: number,
  rows: number,
  howToSeeMore: string,
): { heading: string; lines: StyledLine[] } {
  const column = (from: number): StyledLine[] =>
    table(
      players.slice(from, from + rows).map(({ name, games, won, progress }) => {
        const stars = totalCourseStars(progress);
        const text = `won ${won} of ${games}${stars > 0 ? `, ${plural(stars, 'star')}` : ''}`;
        return [clip(name, MAX_NAME_WIDTH), [{ text, colour: 'grey' }]];
      }),
      'll',
    );
  const columns: StyledLine[][] = [];
  for (let from = 0; from < players.length; from += rows) {
    const wider = [...columns, column(from)];
    if (columns.length > 0 && lineWidth(sideBySide(wider, GAP)[0] ?? '') > width) break;
    columns.push(column(from));
  }
  const others = players.length - columns.flat().length;
  const heading = others > 0 ? `Players (${howToSeeMore} for ${others} more)` : 'Players';
  return { heading, lines: sideBySide(columns, GAP) };
}
