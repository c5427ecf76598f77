// The home screen's wording, and its layout in the line mode.
import { clip } from '../../screen/draw.ts';
import { indent, table } from '../../screen/layout.ts';
import { COLUMNS, lineWidth, type StyledLine } from '../../screen/text.ts';
import type { Home, Suggestion } from '../../session/home.ts';
import { type Session, trackOf } from '../../session/session.ts';
import type { SuggestionText } from '../../session/track-text.ts';
import { playersView } from './players.ts';
import { describeUnfinished } from './resume.ts';

const MARGIN = 4;
/** The rows of a window that the greeting, the prompt and the gaps between them take. */
const OTHER_ROWS = 9;

export function describeSuggestion(session: Session, suggestion: Suggestion): SuggestionText {
  if ('unfinished' in suggestion) {
    const about = describeUnfinished(session, suggestion.unfinished);
    return { name: 'Go on', about, purpose: 'to go on' };
  }
  const { text } = trackOf(session, suggestion);
  const isNewcomer = session.home?.isNewcomer === true;
  const { line } = suggestion;
  return (
    text.suggestion?.(suggestion.facts, isNewcomer) ?? {
      name: line,
      about: '',
      purpose: `for ${line}`,
    }
  );
}

export function homeView(home: Home, session: Session, windowRows: number): StyledLine[] {
  const { games, interactive } = session;
  const typed = (text: string): StyledLine => [{ text, colour: 'cyan' }];
  const heading = (text: string): StyledLine => ['  ', { text, bold: true }];
  const words = home.suggestions.map(({ line }, at) => (at === 0 && interactive ? 'Enter' : line));
  const wordsWidth = Math.max(...words.map(lineWidth));
  const next = home.suggestions.map((suggestion, at): StyledLine[] => {
    const { name, about } = describeSuggestion(session, suggestion);
    const lead = `${at === 0 ? '>' : ' '} ${name}`;
    return [
      [{ text: lead, bold: true }],
      clip(about, Math.max(1, COLUMNS - 14 - wordsWidth)),
      typed(words[at] ?? ''),
    ];
  });
  const free = games.flatMap(({ info }, at) => [
    { text: `${at === 0 ? '' : '   '}${at + 1} `, colour: 'cyan' } as const,
    info.title,
  ]);
  const top = [
    ...(next.length > 0 ? [...indent(table(next, 'lll')), ''] : []),
    ...indent([[{ text: 'Free play  ', bold: true }, ...free]], MARGIN),
    ...(interactive
      ? []
      : ['', 'If you are typing, as in older Git Bash, start with: matchbox -i']),
  ];
  if (home.players.length === 0) return top;
  const rows = Math.max(1, windowRows - top.length - OTHER_ROWS);
  const players = playersView(home.players, COLUMNS - MARGIN, rows, "type 'records'");
  return [...top, '', heading(players.heading), ...indent(players.lines, MARGIN)];
}

/** The home screen's prompt offers only what works in this run. */
export function homePrompt(session: Session): string[] {
  const { home, interactive, hasFullScreen } = session;
  const [first] = home?.suggestions ?? [];
  const action = home?.isNewcomer
    ? 'to start'
    : first && describeSuggestion(session, first).purpose;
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
