// The home screen's wording, and its layout in the line mode.
import { plural } from '../../base/format.ts';
import { clip } from '../../screen/draw.ts';
import { indent, table } from '../../screen/layout.ts';
import { COLUMNS, type StyledLine } from '../../screen/text.ts';
import { isToDo } from '../../session/daily.ts';
import type { Home, Suggestion } from '../../session/home.ts';
import type { Session } from '../../session/session.ts';
import { playersView } from './players.ts';
import { describeUnfinished } from './resume.ts';

const MARGIN = 4;
/** The rows of a window that the greeting, the prompt and the gaps between them take. */
const OTHER_ROWS = 9;

/** A suggestion's name, and a line about it. */
export function describeSuggestion(suggestion: Suggestion, { isNewcomer }: Home): [string, string] {
  switch (suggestion.kind) {
    case 'resume':
      return ['Go on', describeUnfinished(suggestion.unfinished)];
    case 'daily':
      return ['Today', describeToday(suggestion)];
    case 'ladder': {
      const ratings = suggestion.ratings.map(([{ info }, rating]) => `${info.title} ${rating}`);
      return ['Ladder', ratings.join(', ') || 'endless rated puzzles'];
    }
    case 'course': {
      if (!suggestion.next) return ['Course', 'every puzzle is solved: see your stars'];
      const { game, puzzle } = suggestion.next;
      return [isNewcomer ? 'Start' : 'Course', `${game.info.title}, puzzle ${puzzle.number}`];
    }
  }
}

function describeToday({ puzzles, streak }: Suggestion & { kind: 'daily' }): string {
  const left = puzzles.filter(isToDo).length;
  const won = puzzles.filter(({ result }) => result?.stars).length;
  const state = puzzles.some(({ isBegun }) => isBegun)
    ? `${won} of ${puzzles.length} won, ${left > 0 ? `${left} to go` : 'more tomorrow'}`
    : plural(left, 'new puzzle');
  return streak > 0 ? `${state}; a streak of ${plural(streak, 'day')}` : state;
}

export function homeView(
  home: Home,
  { games, interactive }: Session,
  windowRows: number,
): StyledLine[] {
  const typed = (text: string): StyledLine => [{ text, colour: 'cyan' }];
  const heading = (text: string): StyledLine => ['  ', { text, bold: true }];
  const wordsWidth = Math.max(...home.suggestions.map(({ line }) => line.length));
  const next = home.suggestions.map((suggestion, at): StyledLine[] => {
    const [name, about] = describeSuggestion(suggestion, home);
    const lead = `${at === 0 ? '>' : ' '} ${name}`;
    const word = at === 0 && interactive ? 'Enter' : suggestion.line;
    return [[{ text: lead, bold: true }], clip(about, COLUMNS - 14 - wordsWidth), typed(word)];
  });
  const free = games.flatMap(({ info }, at) => [
    { text: `${at === 0 ? '' : '   '}${at + 1} `, colour: 'cyan' } as const,
    info.title,
  ]);
  const top = [
    ...(next.length > 0 ? [...indent(table(next, 'lll')), ''] : []),
    ...indent([[{ text: 'Free play  ', bold: true }, ...free]], MARGIN),
    ...(interactive ? [] : ['', 'If you are typing, as in Git Bash, start with: matchbox -i']),
  ];
  if (home.players.length === 0) return top;
  const rows = Math.max(1, windowRows - top.length - OTHER_ROWS);
  const players = playersView(home.players, COLUMNS - MARGIN, rows, "type 'records'");
  return [...top, '', heading(players.heading), ...indent(players.lines, MARGIN)];
}

/** It offers only what works in this run. */
export function homePrompt({ home, interactive, hasFullScreen }: Session): string[] {
  const [first] = home?.suggestions ?? [];
  const actions = {
    resume: 'to go on',
    daily: "for today's puzzles",
    course: 'for the course',
    ladder: 'for the ladder',
  };
  const action = home?.isNewcomer ? 'to start' : first && actions[first.kind];
  const words = [
    'a number',
    ...(first && !home?.isNewcomer ? ["'course'"] : []),
    ...(hasFullScreen ? ["'fullscreen'"] : []),
    "'help' or 'x' to exit -->",
  ].join(', ');
  return action && interactive
    ? [`Press Enter ${action},`, `   or type ${words}`]
    : [`Type ${words}`];
}
