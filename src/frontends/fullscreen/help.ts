import { wrap } from '../../screen/layout.ts';
import { COLUMNS, lineWidth, type StyledLine } from '../../screen/text.ts';
import { keyTable } from '../../session/help.ts';

const KEYS = [
  ['arrows, h j k l', 'move the cursor; the mouse moves it too'],
  ['Enter, Space, click', 'choose what the cursor is on'],
  ['t, right click', 'turn it, where it can be turned'],
  ['Tab, wheel', 'the next page, or the next game'],
  ['o', 'more commands: redo, again, solve, save, load'],
  [':', 'type any of the moves and commands below'],
] as const;

const START_KEYS = [
  ['left, right, Tab, wheel', 'choose a game; so does its number'],
  ['up, down', 'choose a level, or a mode for the levels'],
  ['Enter, Space, click', 'play'],
  ['L', 'load a saved game'],
] as const;

export function startHelp(): StyledLine[] {
  return keyTable(START_KEYS);
}

/** The keys, and then line mode's help, with its prose broken anew for a narrower page. */
export function fullscreenHelp(help: readonly StyledLine[], width: number): StyledLine[] {
  const body = paragraphsOf(help).flatMap((line): StyledLine[] =>
    typeof line === 'string' ? wrap(line, width) : [line],
  );
  return [...keyTable(KEYS), '', ...body];
}

/** A line ran on from the one before if its first word would not have fitted there. */
function paragraphsOf(lines: readonly StyledLine[]): StyledLine[] {
  const joined: StyledLine[] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    const prose = typeof line === 'string' && typeof above === 'string' && line !== '';
    const runsOn = prose && lineWidth(`${above} ${line.split(' ')[0]}`) > COLUMNS;
    joined.push(runsOn ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}
