import { LIMITS } from '../base/limits.ts';
import { accept, type Result, refuse } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import { checkLine, isEndMark } from '../io/lines.ts';
import type { Clock, Output } from '../io/world.ts';
import { RECORDS_FILE } from '../records/book.ts';
import { valuesOf } from './command-line.ts';
import { type Program, pretendClock, pretendWorld } from './pretend.ts';
import { type Readable, type Scratch, scratchOver } from './scratch.ts';
import { type Cue, inputOf, type Transcript } from './transcript.ts';

/** What the runs of one transcript share. */
export interface Setting {
  readonly program: Program;
  readonly scratch: Scratch;
  readonly clock: Clock;
  readonly stop: AbortSignal;
}

/** The transcript with the output that the program gives now. */
export async function replay(
  transcript: Transcript,
  program: Program,
  beside: Readable,
  stop: AbortSignal,
): Promise<Result<Transcript>> {
  const { cues } = transcript;
  const setting = { program, scratch: scratchOver(beside), clock: pretendClock(), stop };
  // The records.txt that happens to lie beside a transcript is the machine's, unless a run names it.
  const named = cues.flatMap(({ args = [] }) => valuesOf('records', args));
  if (!named.map(setting.scratch.identify).includes(RECORDS_FILE)) {
    setting.scratch.put(RECORDS_FILE, undefined);
  }

  const played: Cue[] = [];
  for (let run = cues[0]; run && !stop.aborted; run = cues[played.length]) {
    if (!run.args) return refuse('The program had ended before this input.', run.line);
    let next = played.length + 1;
    const nextInput = async (): Promise<Cue | undefined> =>
      cues[next]?.args ? undefined : cues[next++];
    for (const cue of await replayRun(run, nextInput, setting)) played.push(cue);
  }
  return accept({ ...transcript, cues: played });
}

/** Plays one run for as long as it asks for input. Gives its cues, with what each one printed. */
export async function replayRun(
  run: Cue,
  nextInput: () => Promise<Cue | undefined>,
  setting: Setting,
): Promise<Cue[]> {
  const { program, scratch, clock, stop } = setting;
  const played: (Cue & { output: string[] })[] = [];
  let open = '';
  // The echo finishes the prompt's line, so that line belongs to the cue before.
  let owner: string[] = [];

  function begin(cue: Cue): void {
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
    return isEndMark(inputOf(cue)) ? undefined : checkLine(inputOf(cue), LIMITS.lineBytes);
  }

  begin(run);
  const world = pretendWorld({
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
