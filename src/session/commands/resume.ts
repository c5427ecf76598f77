import { formatSave } from '../../store/save-format.ts';
import { toSave } from '../replay.ts';
import {
  dealKey,
  isUnfinished,
  type PausedRound,
  type Round,
  type Timestamp,
  withHelp,
} from '../round.ts';
import { type CommandResult, type Context, isRefused, reject } from '../session.ts';
import { findUnfinished } from '../unfinished.ts';
import { replaceRound } from './deal.ts';
import { back } from './player.ts';

export function resume(context: Context): CommandResult {
  const { session } = context;
  const current = session.round;
  if (session.stage === 'menu' && isUnfinished(current))
    return { ...back(context), recordAs: 'back' };
  const [paused] = findUnfinished(context, true);
  if (!paused) {
    const reason = { kind: 'nothingToResume', isPlaying: isUnfinished(current) } as const;
    // A replay might find a game that another window has since finished.
    return { ...reject(session, reason), recordAs: '' };
  }
  return resumeRound(context, paused);
}

export function resumeRound(context: Context, paused: PausedRound): CommandResult {
  const { session, time } = context;
  const round = withHelpOf(session.round, restartClock(paused, time));
  const shown = replaceRound(context, round);
  if (isRefused(shown)) return { ...shown, recordAs: '' };
  const file = resumedFile(round);
  return {
    ...shown,
    session: { ...shown.session, discarded: undefined },
    events: [{ kind: 'resumed' }, ...shown.events],
    recordAs: `load ${file.path}`,
    file: { kind: 'load', ...file },
  };
}

/** A transcript has no data folder, so a recording carries a resumed game as a save, and loads it. */
export function resumedFile(round: Round): { path: string; lines: string[] } {
  return { path: 'resumed.save', lines: formatSave(toSave(round)) };
}

export function restartClock({ round, seconds }: PausedRound, { now }: Timestamp): Round {
  return { ...round, startedAt: now - seconds * 1000 };
}

/** A hint on a fresh start of the same deal is a hint on this game too. */
function withHelpOf(current: Round | undefined, round: Round): Round {
  if (!current || dealKey(current) !== dealKey(round)) return round;
  return current.help.filter((help) => help !== 'again').reduce(withHelp, round);
}
