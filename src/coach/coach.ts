// The `coach` command, which goes back to a mistake. From there turn-down.ts judges every move.
import type { Task } from '../base/task.ts';
import type { Reviewer } from '../games/game.ts';
import { type Step, stepsTo } from '../games/game.ts';
import { isMistake, type Mistake } from '../games/reviewer.ts';
import { played } from '../session/commands/play.ts';
import { type LogEntry, lastPlayed } from '../session/game-log.ts';
import { isOver, isUnfinished, withEntry } from '../session/round.ts';
import { type CommandResult, type RoundContext, reject, succeed } from '../session/session.ts';
import { withStrayOf } from './strays.ts';

/** `coach on` means `coach`. Any other word after `coach` is the next command. */
export function coachTakes(first?: string): number {
  return first === 'off' || first === 'on' ? 1 : 0;
}

export function* coach(context: RoundContext, typed: string): Task<CommandResult> {
  if (typed === 'off') return yield* stopCoaching(context);
  const { session, round } = context;
  const { reviewer } = round.game;
  if (!reviewer) return reject(session, { kind: 'byCoach', cause: 'gameHasNoCoach' });

  const last = lastPlayed(round.log);
  const mistake = yield* findMistake(reviewer, last);
  if (!mistake && isOver(round) && !round.log.now.gaveUp) {
    const checked = withEntry(round, { hasNoMistake: true });
    return reject({ ...session, round: checked }, { kind: 'byCoach', cause: 'noMistake' });
  }

  const from = mistake ? (stepsTo(last)[mistake.number - 1] as LogEntry) : last;
  const state = reviewer.prepare ? yield* reviewer.prepare(from.state) : from.state;
  const now = { ...from, state, isNudged: false };
  const coached = { ...round, log: { now }, coach: { mistakeAt: mistake?.number } };
  const par = last.outcome?.par;
  return yield* played(
    context,
    withStrayOf(mistake?.verdict, coached),
    { kind: 'coachStarted', mistake, par },
    'coach',
  );
}

function* stopCoaching(context: RoundContext): Task<CommandResult> {
  const round = { ...context.round, coach: undefined };
  const event = { kind: 'coachStopped', wasOn: context.round.coach !== undefined } as const;
  // The autosave says whether the coach is on, so the autosave is written again.
  return event.wasOn && isUnfinished(round)
    ? yield* played(context, round, event, 'coach')
    : succeed({ ...context.session, round }, event);
}

function* findMistake(reviewer: Reviewer, last: Step): Task<Mistake | undefined> {
  if (reviewer.mistakeToCoach) return yield* reviewer.mistakeToCoach(last);
  const verdicts = yield* reviewer.review(last);
  const number = verdicts.findLastIndex(isMistake) + 1;
  const verdict = verdicts[number - 1];
  return verdict && { number, move: stepsTo(last)[number]?.move, verdict };
}
