import { LIMITS } from '../base/limits.ts';
import type { Result } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import { isEofLine, validateLine } from '../io/line-reader.ts';
import type { Output } from '../io/world.ts';
import { currentPath } from '../store/data/names.ts';
import { type CheckFailure, failuresOf, formatCheck, watchRun } from './checks.ts';
import {
  createSizeBudget,
  dateSetBy,
  inputOf,
  randomSeedSetBy,
  type TranscriptStep,
} from './format.ts';
import type { OverlayFiles } from './overlay-files.ts';
import {
  createFixedClock,
  createVirtualWorld,
  type MainFunction,
  VIRTUAL_DATA_FOLDER,
} from './virtual-world.ts';
import { refit } from './wildcard.ts';

export interface PlayOptions {
  readonly program: MainFunction;
  /** Shared by all the runs. */
  readonly files: OverlayFiles;
  readonly stop: AbortSignal;
  /** The `$` steps of the runs whose output is not kept. */
  readonly shortRuns?: ReadonlySet<TranscriptStep | undefined>;
}

export interface PlayedSteps {
  /** The finished steps, refitted to their output. Output that already matched keeps its array. */
  readonly steps: readonly TranscriptStep[];
  readonly failedChecks: readonly CheckFailure[];
  /** For each run that played a game and has no check: the index of its last step, and a check for it. */
  readonly newChecks: ReadonlyMap<number, string>;
  /** `unread`: the program ended before the next input. `tooLarge`: the steps passed a file's limits. */
  readonly end: 'done' | 'stopped' | 'unread' | 'tooLarge';
}

/** Plays the steps. `stepAt` is asked for a step only after the earlier steps have been played. */
export async function playSteps(
  stepAt: (index: number) => TranscriptStep | undefined,
  tail: readonly string[],
  { program, files, stop, shortRuns }: PlayOptions,
): Promise<PlayedSteps> {
  const stopper = new AbortController();
  const stopped = (): void => stopper.abort('stopped');
  const steps: TranscriptStep[] = [];
  const fits = createSizeBudget(tail);
  const capture = createCapture(stopper, (step) => {
    if (stopper.signal.aborted) return;
    if (fits(step)) steps.push(step);
    else stopper.abort('tooLarge');
  });
  const clock = createFixedClock();
  const failedChecks: CheckFailure[] = [];
  const newChecks = new Map<number, string>();
  let next = 0;
  let current: TranscriptStep | undefined;
  let watcher = watchRun();
  let isChecked = false;

  /** Called after the current step is played, and before the next step. */
  function applyChecks(): void {
    if (!current?.checks.length || stopper.signal.aborted) return;
    const facts = watcher.facts();
    for (const check of current.checks) failedChecks.push(...failuresOf(check, facts));
    isChecked = true;
  }

  function begin(step: TranscriptStep): void {
    next++;
    current = step;
    const date = dateSetBy(step);
    if (date) clock.setDate(date);
    for (const { path, lines } of step.files)
      files.put(
        currentPath(VIRTUAL_DATA_FOLDER, path),
        lines.length > 0 ? encodeFile(lines) : undefined,
      );
    capture.begin(step);
  }

  async function nextLine(): Promise<Result<string> | undefined> {
    const step = stepAt(next);
    if (!step || step.args) return undefined;
    applyChecks();
    begin(step);
    return isEofLine(inputOf(step)) ? undefined : validateLine(inputOf(step), LIMITS.lineBytes);
  }

  const world = createVirtualWorld({
    files,
    clock,
    stop: stopper.signal,
    output: capture,
    errors: capture,
    nextLine,
  });
  if (stop.aborted) stopped();
  stop.addEventListener('abort', stopped);
  for (let run = stepAt(0); run?.args && !world.stop.aborted; run = stepAt(next)) {
    [watcher, isChecked] = [watchRun(), false];
    capture.keepOutput(!shortRuns?.has(run));
    begin(run);
    const seed = randomSeedSetBy(run) ?? world.randomSeed();
    const { onReply } = watcher;
    capture.endRun(await program(run.args, { ...world, randomSeed: () => seed, onReply }));
    applyChecks();
    const facts = isChecked || stopper.signal.aborted ? undefined : watcher.facts();
    if (facts) newChecks.set(next - 1, formatCheck(facts));
    await world.output.drained();
  }
  stop.removeEventListener('abort', stopped);
  const end = world.stop.reason ?? (stepAt(next) ? 'unread' : 'done');
  return { steps, failedChecks, newChecks, end };
}

/** The steps, with a check added to the end of each run that had none. */
export function withNewChecks({ steps, newChecks }: PlayedSteps): TranscriptStep[] {
  return steps.map((step, at) => {
    const check = newChecks.get(at);
    return check === undefined ? step : { ...step, belowOutput: [check] };
  });
}

interface Capture extends Output {
  keepOutput(keeps: boolean): void;
  begin(step: TranscriptStep): void;
  endRun(status: number): void;
}

/** Splits output among the steps, and passes each step on when complete, to keep memory low. */
function createCapture(stopper: AbortController, onStep: (step: TranscriptStep) => void): Capture {
  // Output goes to the first step. A second waits while its input's echo ends the first's prompt.
  const waiting: TranscriptStep[] = [];
  let lines: string[] = [];
  let unfinished = '';
  let size = 0;
  let keepsOutput = true;

  function finishSteps(keep: number, status?: number): void {
    for (const step of waiting.splice(0, waiting.length - keep)) {
      while (lines.at(-1) === '') lines.pop();
      onStep({ ...step, output: refit(step.output, lines), status });
      [lines, size] = [[], 0];
    }
  }

  function write(text: string): void {
    if (!keepsOutput) return;
    size += text.length;
    if (size > LIMITS.transcriptBytes) stopper.abort('tooLarge');
    if (stopper.signal.aborted) return;
    const whole = (unfinished + text).split('\n');
    unfinished = whole.pop() ?? '';
    for (const line of whole) {
      lines.push(line.trimEnd());
      if (waiting.length > 1) finishSteps(1);
    }
  }

  return {
    isTerminal: false,
    write,
    drained: async () => undefined,
    keepOutput(keeps) {
      keepsOutput = keeps;
    },
    begin(step) {
      waiting.push(step);
      if (unfinished === '') finishSteps(1);
    },
    endRun(status) {
      write('\n');
      finishSteps(0, status || undefined);
    },
  };
}
