// The greeting and the list of players, with each player's results for today.
import { joinList, plural } from '../../base/format.ts';
import { clip } from '../../screen/draw.ts';
import { indent, sideBySide, table, wrap } from '../../screen/layout.ts';
import { COLUMNS, lineWidth, plainText, type StyledLine } from '../../screen/text.ts';
import { hasNumbers, type Player } from '../../session/household.ts';
import type { Session } from '../../session/session.ts';

const MAX_NAME_WIDTH = 14;
const GAP = 4;
/** The rows left in a window of 24, after the greeting and the prompt. */
const WELCOME_ROWS = 18;

export const NO_PLAYERS = 'There are no previous players.';

/** `players` is undefined if the records could not be read. */
export function describeWelcome(players: readonly Player[] | undefined, session: Session): string {
  // The home screen lists the players itself.
  if (session.stage === 'menu' && session.opening === undefined)
    return `Welcome to Matchbox, ${session.player}!`;
  const greeting = describeGreeting(session);
  if (!players || (session.lastPlayer && players.length === 0)) return greeting;
  if (session.stage !== 'name' || players.length === 0)
    return `${greeting} ${describePlayers(players, WELCOME_ROWS)}`;
  const { heading, lines } = choicesView(players, COLUMNS - 2, WELCOME_ROWS);
  return [
    `${greeting} ${heading}:`,
    '',
    ...indent(lines).map((line) => plainText(line).trimEnd()),
  ].join('\n');
}

export function describeGreeting({ lastPlayer }: Session): string {
  return lastPlayer ? `Welcome back, ${lastPlayer}!` : 'Welcome to Matchbox!';
}

/** A sentence on the players and their results, cut to fit `rows`. */
export function describePlayers(players: readonly Player[], rows: number): string {
  if (players.length === 0) return NO_PLAYERS;
  return listToFit(
    'Previous players',
    players,
    rows,
    ({ name, games, won }) => `${name} (${plural(games, 'game')}, ${won} won)`,
  );
}

/** A line to add, with the numbers that pick the players. */
export function describeNumberedPlayers(players: readonly Player[]): string {
  if (players.length === 0 || !hasNumbers(players)) return '';
  return `\n${listToFit('Or a number', players, 4, ({ name, number }) => `${number} for ${name}`)}`;
}

/** Every player's results for today, in one row. */
export function describeEveryonesDay(players: readonly Player[]): string {
  return listToFit(
    'Today',
    players,
    1,
    (player) => `${clip(player.name, MAX_NAME_WIDTH)} ${describeDay(player)}`,
  );
}

function listToFit(
  lead: string,
  players: readonly Player[],
  rows: number,
  describe: (player: Player) => string,
): string {
  const sentence = (count: number): string => {
    const others = count < players.length ? [plural(players.length - count, 'other')] : [];
    return `${lead}: ${joinList([...players.slice(0, count).map(describe), ...others], 'and')}.`;
  };
  let count = 1;
  while (count < players.length && wrap(sentence(count + 1), COLUMNS - 4).length <= rows) count++;
  return sentence(count);
}

function describeDay({ starsToday }: Player): string {
  return starsToday === undefined ? 'not yet' : plural(starsToday, 'star');
}

interface PlayerList {
  /** The heading says so if some players do not fit. */
  readonly heading: string;
  readonly lines: StyledLine[];
}

/** For the home screen: each player's day and results. */
export function playersView(
  players: readonly Player[],
  width: number,
  rows: number,
  howToSeeMore: string,
): PlayerList {
  const { lines, others } = inColumns(players, width, rows, (player) => [
    clip(player.name, MAX_NAME_WIDTH),
    [{ text: describeDay(player), colour: player.starsToday ? 'yellow' : 'grey' }],
    [{ text: `(${describeResults(player)} in all)`, colour: 'grey' }],
  ]);
  const title = players.length > 1 ? 'Everyone today' : "Stars in today's puzzles";
  return {
    heading: `${title}${others > 0 ? ` (${howToSeeMore} for ${others} more)` : ''}`,
    lines,
  };
}

/** For the name prompt: each player beside the number that picks them. */
export function choicesView(
  players: readonly Player[],
  width: number,
  rows: number,
): PlayerList & { shown: Player[]; columnWidths: number[] } {
  const isNumbered = hasNumbers(players);
  const cells = (player: Player): StyledLine[] => [
    ...(isNumbered ? [[{ text: `${player.number}`, colour: 'cyan' } as const]] : []),
    clip(player.name, MAX_NAME_WIDTH),
    [{ text: describeResults(player), colour: 'grey' }],
  ];
  // Show the most recent players, in the order of their numbers.
  const { others } = inColumns(players, width, rows, cells);
  const shown = players.slice(0, players.length - others).sort((a, b) => a.number - b.number);
  const { lines, columnWidths } = inColumns(shown, Infinity, rows, cells);
  return {
    heading: `Previous players${others > 0 ? ` (and ${others} more)` : ''}`,
    lines,
    shown,
    columnWidths,
  };
}

function describeResults({ games, won }: Player): string {
  return `won ${won} of ${games}`;
}

function inColumns(
  players: readonly Player[],
  width: number,
  rows: number,
  cells: (player: Player) => StyledLine[],
): { lines: StyledLine[]; others: number; columnWidths: number[] } {
  const columns: StyledLine[][] = [];
  for (let from = 0; from < players.length; from += rows) {
    const column = table(players.slice(from, from + rows).map(cells), 'lll');
    if (columns.length > 0 && lineWidth(sideBySide([...columns, column], GAP)[0] ?? '') > width)
      break;
    columns.push(column);
  }
  return {
    lines: sideBySide(columns, GAP),
    others: players.length - columns.flat().length,
    columnWidths: columns.map(([first = '']) => lineWidth(first) + GAP),
  };
}
