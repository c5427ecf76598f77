// What a recording has in place of a line that depends on the local players, games or terminal.
import { findCommand } from '../session/commands/lookup.ts';
import type { PlayedCommand, PlayedLine } from '../session/runner.ts';
import { findEvent, type Session, trackOf } from '../session/session.ts';

/** Commands that were refused only because of what this computer has, or lacks. */
const LOCAL_REFUSALS = ['needsTerminal', 'nothingToResume', 'noSuchUnfinished', 'noSuchPlayer'];

export interface RecordedLine {
  readonly text: string;
  readonly commands: readonly PlayedCommand[];
}

/** A replacement command may take the rest of its line, so later commands start a new line. */
export function recordedLines({ text = '', before, commands }: PlayedLine): RecordedLine[] {
  const lines: RecordedLine[] = [];
  let [from, first] = [0, 0];
  for (const [at, command] of commands.entries()) {
    const replaced = replacementFor(command, commands[at - 1]?.result.session ?? before);
    if (replaced === undefined) continue;
    const line = `${text.slice(from, command.start).trim()} ${replaced}`.trim();
    lines.push({ text: line, commands: commands.slice(first, at + 1) });
    [from, first] = [command.end, at + 1];
  }
  if (lines.length === 0) return [{ text, commands }];
  lines.push({ text: text.slice(from).trim(), commands: commands.slice(first) });
  return lines.filter((line) => line.text !== '');
}

/** The text to record for a command: undefined to keep the command, or empty to leave it out. */
function replacementFor({ name, result }: PlayedCommand, before: Session): string | undefined {
  if (name === undefined) return undefined;
  const { session } = result;
  const refusal = findEvent(result, 'refused')?.reason;
  if (refusal) return LOCAL_REFUSALS.includes(refusal.kind) ? '' : undefined;
  if (findEvent(result, 'displayChosen') || findEvent(result, 'unfinishedListed')) return '';
  // A player's number, or a game's number in `resume list`, means something else on another computer.
  if (findEvent(result, 'named')) return `name ${session.player}`;
  const page = findEvent(result, 'pageShown');
  if (page) return trackOf(session, page).pageCommand;

  const { round, tracks } = session;
  if (!round || !findEvent(result, 'roundShown')) return undefined;
  const resumed = findEvent(result, 'resumed');
  if (resumed ? resumed.autosave : name === 'resume')
    return `resume ${round.game.info.id} ${round.seed}`;
  const command = findCommand(session, name);
  const isChosen =
    name === 'next' || tracks.some(({ commands }) => commands.some((one) => one === command));
  return isChosen ? trackOf(session, round).commandFor?.(round, name, before.round) : undefined;
}
