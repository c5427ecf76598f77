// The commands that work on the round in play.
import type { Task } from '../../base/task.ts';
import { puzzleStars } from '../../store/records/progress.ts';
import type { GameRecord } from '../../store/records/record.ts';
import type { SessionEvent } from '../events.ts';
import { firstEntry, stepBack, stepForward } from '../game-log.ts';
import {
  applyMove,
  currentState,
  elapsedSeconds,
  giveUp,
  isOver,
  pendingRecords,
  type Round,
  recordedDeal,
  replaceCurrentState,
  withHelp,
} from '../round.ts';
import { type CommandResult, type RoundContext, reject, succeed } from '../session.ts';
import { starsOf } from '../stars.ts';
import { playOut } from '../walkthrough.ts';

export function* move(context: RoundContext, chosen: unknown): Task<CommandResult> {
  const made = yield* applyMove(context.round, chosen);
  if (!made.ok) return reject(context.session, made.reason);
  return yield* finishMove(context, made.value.round, { kind: 'moved', result: made.value.result });
}

export function undo({ session, round }: RoundContext): CommandResult {
  const log = stepBack(round.log);
  if (!log) return reject(session, { kind: 'nothingToUndo' });
  const undone = { ...withHelp(round, 'undo'), log };
  return succeed({ ...session, round: undone }, { kind: 'undone', entry: round.log.now });
}

export function* redo(context: RoundContext): Task<CommandResult> {
  const log = stepForward(context.round.log);
  if (!log) return reject(context.session, { kind: 'nothingToRedo' });
  const round = { ...context.round, log, moved: true };
  return yield* finishMove(context, round, { kind: 'redone', entry: log.now });
}

export function* hint({ session, round }: RoundContext): Task<CommandResult> {
  if (isOver(round)) return reject(session, { kind: 'roundIsOver' });
  const found = yield* round.game.analysis.hint(round.log.now);
  const helped = withHelp(replaceCurrentState(round, found.state ?? currentState(round)), 'hint');
  return succeed({ ...session, round: helped }, { kind: 'hinted', hint: found });
}

/** During a game this gives it up. After one, it shows the best way from the start. */
export function* solve(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  const solved = yield* findSolution(round);
  const over = isOver(round) ? round : giveUp(round);
  const shown = { ...over, solution: { end: over.log.now, walkthrough: solved.walkthrough } };
  return isOver(round)
    ? succeed({ ...session, round: shown }, solved)
    : yield* finishMove(context, shown, solved);
}

export function* findSolution(round: Round): Task<SessionEvent & { kind: 'solved' }> {
  const from = isOver(round) ? firstEntry(round.log) : round.log.now;
  const solution = yield* round.game.analysis.solution(from);
  const walkthrough = playOut(round.game, from, solution);
  return { kind: 'solved', solution, from: from.state, walkthrough };
}

/** Goes on from the position that a round has come to. At its first end, it is recorded. */
function* finishMove(
  context: RoundContext,
  round: Round,
  event: SessionEvent,
): Task<CommandResult> {
  const { session, time } = context;
  if (!isOver(round)) return succeed({ ...session, round }, event);

  const isFirstEnd = !round.recorded;
  const isReplay = round.isReplay ?? (isFirstEnd && (yield* wasPlayedBefore(context)));
  const ended = { ...round, endedAt: time.now, isReplay };
  const records = isFirstEnd
    ? pendingRecords(ended, session.player, time)
    : yield* recordsForStars(context, ended);
  return {
    session: { ...session, round: { ...ended, recorded: true } },
    events: [event, { kind: 'roundEnded', seconds: elapsedSeconds(ended, time.now), isFirstEnd }],
    effects: [{ kind: 'record', records }],
  };
}

/** A puzzle that was lost and then won by undoing gets a second line, as a replay, to keep its stars. */
function* recordsForStars(
  { session, store, time }: RoundContext,
  round: Round,
): Task<GameRecord[]> {
  if (round.puzzle === undefined || !store) return [];
  const progress = (yield* store.records.stats()).find(session.player)?.progress;
  const kept = progress ? puzzleStars(progress, round.game.info.id, round.puzzle) : 0;
  const again = { ...round, recorded: false, isReplay: true, resumed: false };
  return starsOf(round) > kept ? pendingRecords(again, session.player, time) : [];
}

function* wasPlayedBefore({ session, round, store }: RoundContext): Task<boolean> {
  const stats = store && (yield* store.records.stats());
  // A loaded game may have left its own `quit` line.
  if (!stats || round.help.includes('load')) return false;
  return stats.hasPlayed(session.player, recordedDeal(round));
}
