// The home screen's wording, and its layout in the line mode.
import { formatDuration, plural } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { clip } from '../../screen/draw.ts';
import { indent, sideBySide, table } from '../../screen/layout.ts';
import { COLUMNS, lineWidth, type StyledLine } from '../../screen/text.ts';
import { isToDo } from '../../session/daily.ts';
import type { Home, Suggestion } from '../../session/home.ts';
import type { PausedRound } from '../../session/round.ts';

const MARGIN = 4;
const MAX_NAME_WIDTH = 14;
const GAP = 4;
/** The rows of a window that the greeting, the prompt and the gaps between them take. */
const OTHER_ROWS = 8;

/** A suggestion's name, and a line about it. */
export function describeSuggestion(suggestion: Suggestion, { isNewcomer }: Home): [string, string] {
  switch (suggestion.kind) {
    case 'resume':
      return ['Go on', describePaused(suggestion.paused)];
    case 'daily':
      return ['Today', describeToday(suggestion)];
    case 'course': {
      if (!suggestion.next) return ['Course', 'every puzzle is solved: see your stars'];
      const { game, puzzle } = suggestion.next;
      const about = `${game.info.title}, puzzle ${puzzle.number}: ${puzzle.name ?? puzzle.chapter.title}`;
      return [isNewcomer ? 'Start' : 'Course', about];
    }
  }
}

function describePaused({ round, seconds }: PausedRound): string {
  const { game, puzzle, day, log } = round;
  const which = day ? 'daily' : puzzle ? `puzzle ${puzzle}` : game.rules.variant(round.options);
  return `${game.info.title}, ${which}: ${plural(log.now.moves, 'move')}, ${formatDuration(seconds)}`;
}

function describeToday({ puzzles, streak }: Suggestion & { kind: 'daily' }): string {
  const left = puzzles.filter(({ result }) => !result).length;
  const won = puzzles.filter(({ result }) => result?.result === 'won').length;
  const begun = puzzles.filter(isToDo).length - left;
  const toDo = [begun > 0 && `${begun} unfinished`, left > 0 && `${left} to play`].filter(Boolean);
  const state =
    left === puzzles.length
      ? `${plural(left, 'new puzzle')}${streak > 0 ? '' : ', the same for everyone'}`
      : `${won} of ${puzzles.length} won, ${toDo.join(', ') || 'more tomorrow'}`;
  return streak > 0 ? `${state}; a streak of ${plural(streak, 'day')}` : state;
}

/** As many players as fit, in columns, and a heading that says if there are more. */
export function playersView(
  { players, playerCount }: Home,
  width: number,
  rows: number,
  howToSeeMore: string,
): { heading: string; lines: StyledLine[] } {
  const column = (from: number, count: number): StyledLine[] =>
    table(
      players.slice(from, from + count).map(({ name, games, won, stars }) => [
        clip(name, MAX_NAME_WIDTH),
        [
          {
            text: `won ${won} of ${games}${stars > 0 ? `, ${plural(stars, 'star')}` : ''}`,
            colour: 'grey',
          },
        ],
      ]),
      'll',
    );
  const columns: StyledLine[][] = [];
  for (let from = 0; from < players.length; from += rows) {
    const wider = [...columns, column(from, rows)];
    if (columns.length > 0 && lineWidth(sideBySide(wider, GAP)[0] ?? '') > width) break;
    columns.push(column(from, rows));
  }
  const others = playerCount - columns.flat().length;
  const heading = others > 0 ? `Players (${howToSeeMore} for ${others} more)` : 'Players';
  return { heading, lines: sideBySide(columns, GAP) };
}

export function homeView(home: Home, games: readonly Game[], windowRows: number): StyledLine[] {
  const typed = (text: string): StyledLine => [{ text, colour: 'cyan' }];
  const heading = (text: string): StyledLine => ['  ', { text, bold: true }];
  const wordsWidth = Math.max(...home.suggestions.map(({ line }) => line.length));
  const next = home.suggestions.map((suggestion, at): StyledLine[] => {
    const [name, about] = describeSuggestion(suggestion, home);
    const lead = `${at === 0 ? '>' : ' '} ${name}`;
    const word = at === 0 ? 'Enter' : suggestion.line;
    return [[{ text: lead, bold: true }], clip(about, COLUMNS - 14 - wordsWidth), typed(word)];
  });
  const free = games.flatMap(({ info: { title, summary, levels = [], presets = [] } }, at) => {
    const range = levels.length > 0 ? [`levels 1 to ${levels.length}`] : [];
    const choices = [...range, ...presets.map(({ word }) => word)];
    return [
      [typed(`${at + 1}`), title, summary],
      ['', '', [{ text: choices.join(', '), colour: 'grey' }]],
    ] satisfies StyledLine[][];
  });
  const top = [
    ...indent(table(next, 'lll')),
    '',
    heading('Free play'),
    ...indent(table(free, 'lll'), MARGIN),
  ];
  if (home.players.length === 0) return top;
  const rows = Math.max(1, windowRows - top.length - OTHER_ROWS);
  const players = playersView(home, COLUMNS - MARGIN, rows, "type 'records'");
  return [...top, '', heading(players.heading), ...indent(players.lines, MARGIN)];
}

export function homePrompt({ suggestions: [first], isNewcomer }: Home): string[] {
  const actions = { resume: 'to go on', daily: "for today's puzzles", course: 'for the course' };
  const action = isNewcomer ? 'to start' : actions[first?.kind ?? 'course'];
  return [
    `Press Enter ${action}, or type a choice (e.g. 1 or 2 3), 'course' for`,
    "   the map, 'fullscreen' for graphics, 'help' or 'x' to exit -->",
  ];
}
