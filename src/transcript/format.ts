import { quote } from '../base/format.ts';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { FileType } from '../io/text-file.ts';
import { parseCommandLine } from './shell-words.ts';

/** A file that a transcript carries. With no lines, it says that there is no such file. */
export interface EmbeddedFile {
  readonly path: string;
  readonly lines: readonly string[];
}

/** A `$` or `>` line, with what leads up to it and what it is expected to print. */
export interface TranscriptStep {
  /** The comments, empty lines and enclosures above it, as they were written. */
  readonly precedingLines: readonly string[];
  readonly enclosures: readonly EmbeddedFile[];
  /** The line as it was written, and its number. */
  readonly text: string;
  readonly line: number;
  /** Present on a `$` line. */
  readonly args?: readonly string[];
  readonly output: readonly string[];
  /** The exit status, where the run ends here and it is not 0. */
  readonly status?: number;
}

export interface Transcript {
  readonly cues: readonly TranscriptStep[];
  /** The comments below the last cue's output. */
  readonly tail: readonly string[];
}

export const TRANSCRIPT: FileType = {
  name: 'transcript',
  limit: LIMITS.transcriptBytes,
  recognises: (lines) => /^\$ matchbox\b/.test(lines.find((line) => /^[^#@|]/.test(line)) ?? ''),
};

/** What a `>` line types. */
export function inputOf(cue: TranscriptStep): string {
  return cue.text.slice(2);
}

export function formatEmbeddedFile({ path, lines }: EmbeddedFile): string[] {
  return [`@ ${path}`, ...lines.map((line) => `| ${line}`.trimEnd())];
}

function makeCue({ precedingLines, text, output, status }: TranscriptStep): string[] {
  const indented = output.map((line) => (line === '' ? '' : `  ${line}`));
  return [...precedingLines, text, ...indented, ...(status ? [`[${status}]`] : [])];
}

export function formatTranscript({ cues, tail }: Transcript): string[] {
  return [...cues.flatMap(makeCue), ...tail];
}

/** The cue being read, and what has been met since its last line of output. */
interface Draft {
  cue?: TranscriptStep & { output: string[]; status?: number };
  lead: string[];
  enclosures: { path: string; lines: string[] }[];
}

export function parseTranscript(lines: readonly string[]): Result<Transcript> {
  const cues: TranscriptStep[] = [];
  const draft: Draft = { lead: [], enclosures: [] };
  for (const [at, text] of lines.entries()) {
    const fault = /^[$>](\s|$)/.test(text)
      ? addCue(draft, text, at + 1, cues)
      : addLine(draft, text);
    if (fault) return err(fault, at + 1);
  }
  if (cues.length === 0) return err("There is no '$ matchbox' line to start a run.", 1);
  return ok({ cues, tail: draft.lead });
}

function addCue(
  draft: Draft,
  text: string,
  line: number,
  cues: TranscriptStep[],
): string | undefined {
  const args = text.startsWith('$') ? parseCommandLine(text.slice(1)) : undefined;
  if (args && !args.ok) return args.reason;
  if (!args && !draft.cue) return "This input comes before any '$ matchbox' line.";
  if (!args && draft.cue?.status !== undefined)
    return 'This input comes after the exit status of its run.';
  draft.cue = {
    precedingLines: draft.lead,
    enclosures: draft.enclosures,
    text,
    line,
    args: args?.value,
    output: [],
  };
  cues.push(draft.cue);
  Object.assign(draft, { lead: [], enclosures: [] });
  return undefined;
}

function addLine(draft: Draft, written: string): string | undefined {
  const text = written.trimEnd();
  if (text === '' || text.startsWith('#')) {
    draft.lead.push(text);
    return undefined;
  }
  if (/^[@|]( |$)/.test(text)) return addEnclosed(draft, text);

  const status = /^\[(\d{1,3})\]$/.exec(text)?.[1];
  if (status === undefined && !text.startsWith('  ')) {
    return `${quote(text)} is not a '$' run, a '>' input, a '#' comment or output indented by two spaces.`;
  }
  const { cue } = draft;
  if (!cue) return "This output comes before any '$ matchbox' line.";
  if (cue.status !== undefined) return 'This comes after the exit status of its run.';
  if (draft.enclosures.length > 0)
    return "An enclosed file must stand just above a '$' or '>' line.";
  if (status !== undefined) {
    cue.status = Number(status);
    return undefined;
  }
  // Empty lines are output only if more output follows. Comments among it move below it.
  for (const line of draft.lead) if (line === '') cue.output.push('');
  draft.lead = draft.lead.filter((line) => line !== '');
  cue.output.push(text.slice(2));
  return undefined;
}

function addEnclosed(draft: Draft, text: string): string | undefined {
  const rest = text.slice(2);
  const open = draft.enclosures.at(-1);
  if (text.startsWith('@') && rest === '') return "An '@' line needs a file name.";
  if (text.startsWith('@')) draft.enclosures.push({ path: rest, lines: [] });
  else if (open) open.lines.push(rest);
  else return "A '|' line needs an '@ FILE' line above it.";
  draft.lead.push(text);
  return undefined;
}
