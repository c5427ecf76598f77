import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import { isEofLine, validateLine } from '../io/line-reader.ts';
import type { Clock, Output } from '../io/world.ts';
import { RECORDS_FILE } from '../store/records/record.ts';
import { inputOf, type Transcript, type TranscriptStep } from './format.ts';
import { createOverlay, type OverlayFiles, type ReadOnlyFiles } from './overlay-files.ts';
import { flagValues } from './shell-words.ts';
import { createFixedClock, createVirtualWorld, type MainFunction } from './virtual-world.ts';

/** What the runs of one transcript share. */
export interface ReplayContext {
  readonly program: MainFunction;
  readonly scratch: OverlayFiles;
  readonly clock: Clock;
  readonly stop: AbortSignal;
}

/** The transcript with the output that the program gives now. */
export async function replay(
  transcript: Transcript,
  program: MainFunction,
  beside: ReadOnlyFiles,
  stop: AbortSignal,
): Promise<Result<Transcript>> {
  const { cues } = transcript;
  const setting = { program, scratch: createOverlay(beside), clock: createFixedClock(), stop };
  // The records.txt that happens to lie beside a transcript is the machine's, unless a run names it.
  const named = cues.flatMap(({ args = [] }) => flagValues('records', args));
  if (!named.map(setting.scratch.canonicalPath).includes(RECORDS_FILE)) {
    setting.scratch.put(RECORDS_FILE, undefined);
  }

  const played: TranscriptStep[] = [];
  for (let run = cues[0]; run && !stop.aborted; run = cues[played.length]) {
    if (!run.args) return err('The program had ended before this input.', run.line);
    let next = played.length + 1;
    const nextInput = async (): Promise<TranscriptStep | undefined> =>
      cues[next]?.args ? undefined : cues[next++];
    for (const cue of await replayRun(run, nextInput, setting)) played.push(cue);
  }
  return ok({ ...transcript, cues: played });
}

/** Plays one run for as long as it asks for input. Gives its cues, with what each one printed. */
export async function replayRun(
  run: TranscriptStep,
  nextInput: () => Promise<TranscriptStep | undefined>,
  setting: ReplayContext,
): Promise<TranscriptStep[]> {
  const { program, scratch, clock, stop } = setting;
  const played: (TranscriptStep & { output: string[] })[] = [];
  let open = '';
  // The echo finishes the prompt's line, so that line belongs to the cue before.
  let owner: string[] = [];

  function begin(cue: TranscriptStep): void {
    for (const { path, lines } of cue.enclosures)
      scratch.put(path, lines.length > 0 ? encodeFile(lines) : undefined);
    const output: string[] = [];
    played.push({ ...cue, output, status: undefined });
    if (open === '') owner = output;
  }

  const capture: Output = {
    isTerminal: false,
    write(text) {
      const lines = (open + text).split('\n');
      open = lines.pop() ?? '';
      for (const line of lines) {
        owner.push(line.trimEnd());
        owner = played.at(-1)?.output ?? owner;
      }
    },
    drained: async () => undefined,
  };

  async function nextLine(): Promise<Result<string> | undefined> {
    const cue = await nextInput();
    if (!cue) return undefined;
    begin(cue);
    return isEofLine(inputOf(cue)) ? undefined : validateLine(inputOf(cue), LIMITS.lineBytes);
  }

  begin(run);
  const world = createVirtualWorld({
    files: scratch,
    clock,
    stop,
    output: capture,
    errors: capture,
    nextLine,
  });
  const status = await program(run.args ?? [], world);
  if (open !== '') capture.write('\n');
  return played.map((cue, at) => ({
    ...cue,
    output: cue.output.slice(0, cue.output.findLastIndex((line) => line !== '') + 1),
    status: at === played.length - 1 && status !== 0 ? status : undefined,
  }));
}
