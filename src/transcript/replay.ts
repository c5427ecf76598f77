import { LIMITS } from '../base/limits.ts';
import type { Result } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import { isEofLine, validateLine } from '../io/line-reader.ts';
import type { Output } from '../io/world.ts';
import {
  createSizeCheck,
  dateSetBy,
  inputOf,
  randomSeedSetBy,
  type TranscriptStep,
} from './format.ts';
import type { OverlayFiles } from './overlay-files.ts';
import { createFixedClock, createVirtualWorld, type MainFunction } from './virtual-world.ts';
import { refit } from './wildcard.ts';

export interface ReplayOptions {
  readonly program: MainFunction;
  /** Shared by all the runs. */
  readonly files: OverlayFiles;
  readonly stop: AbortSignal;
}

export interface Replay {
  /** The steps played to their end, fitted to what they printed. Output that fitted is the same array. */
  readonly steps: readonly TranscriptStep[];
  /** `unread`: the program ended before the next input. `tooLarge`: the steps passed a file's limits. */
  readonly end: 'done' | 'stopped' | 'unread' | 'tooLarge';
}

/** Plays the steps. `stepAt` is asked for each only when the ones before it have been played. */
export async function replay(
  stepAt: (index: number) => TranscriptStep | undefined,
  tail: readonly string[],
  { program, files, stop }: ReplayOptions,
): Promise<Replay> {
  const stopper = new AbortController();
  const stopped = (): void => stopper.abort('stopped');
  const steps: TranscriptStep[] = [];
  const fits = createSizeCheck(tail);
  const capture = createCapture(stopper, (step) => {
    if (stopper.signal.aborted) return;
    if (fits(step)) steps.push(step);
    else stopper.abort('tooLarge');
  });
  const clock = createFixedClock();
  let next = 0;

  function begin(step: TranscriptStep): void {
    next++;
    const date = dateSetBy(step);
    if (date) clock.setDate(date);
    for (const { path, lines } of step.files)
      files.put(path, lines.length > 0 ? encodeFile(lines) : undefined);
    capture.begin(step);
  }

  async function nextLine(): Promise<Result<string> | undefined> {
    const step = stepAt(next);
    if (!step || step.args) return undefined;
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
    begin(run);
    const seed = randomSeedSetBy(run) ?? world.randomSeed();
    capture.endRun(await program(run.args, { ...world, randomSeed: () => seed }));
    await world.output.drained();
  }
  stop.removeEventListener('abort', stopped);
  return { steps, end: world.stop.reason ?? (stepAt(next) ? 'unread' : 'done') };
}

interface Capture extends Output {
  begin(step: TranscriptStep): void;
  endRun(status: number): void;
}

/** Splits output among the steps, and hands each on once it is whole, so little is held at a time. */
function createCapture(stopper: AbortController, onStep: (step: TranscriptStep) => void): Capture {
  // Output goes to the first. There are two while an input's echo ends the prompt of the step before.
  const waiting: TranscriptStep[] = [];
  let lines: string[] = [];
  let unfinished = '';
  let size = 0;

  function finishSteps(keep: number, status?: number): void {
    for (const step of waiting.splice(0, waiting.length - keep)) {
      while (lines.at(-1) === '') lines.pop();
      onStep({ ...step, output: refit(step.output, lines), status });
      [lines, size] = [[], 0];
    }
  }

  function write(text: string): void {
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
