import { isDate } from '../base/dates.ts';
import { quote } from '../base/format.ts';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { FileType } from '../io/text-file.ts';
import { type Check, parseCheck } from './checks.ts';
import { parseCommandLine } from './shell-words.ts';
import { ANY_LINES, type Pattern } from './wildcard.ts';

const DATE_LINE = '# matchbox-date: ';
const RANDOM_LINE = '# matchbox-random: ';
const MISPLACED_FILE = "An '@' file must stand just above a '$' or '>' line.";

/** A file embedded in a transcript. No lines means that the file is missing. */
export interface EmbeddedFile {
  readonly path: string;
  readonly lines: readonly string[];
}

/** A `$` or `>` line, with what stands above it and what it is expected to print. */
export interface TranscriptStep {
  /** The comments, empty lines, checks and embedded files above the step, as written. */
  readonly precedingLines: readonly string[];
  readonly files: readonly EmbeddedFile[];
  /** The line as it was written, and its number. */
  readonly text: string;
  readonly line: number;
  /** Present on a `$` line. */
  readonly args?: readonly string[];
  readonly output: Pattern;
  /** What must be true after the step. The checks' text is kept with the lines around the output. */
  readonly checks: readonly Check[];
  /** Checks and their comments, as they were written above the output and above the exit status. */
  readonly aboveOutput?: readonly string[];
  readonly belowOutput?: readonly string[];
  /** The exit status, where the run ends here. None means 0. */
  readonly status?: number;
  readonly statusLine?: number;
}

export interface Transcript {
  readonly steps: readonly TranscriptStep[];
  /** The comments and checks below the last step's output. */
  readonly tail: readonly string[];
}

export const TRANSCRIPT: FileType = {
  name: 'transcript',
  limit: LIMITS.transcriptBytes,
  recognises: (lines) => /^\$ matchbox\b/.test(lines.find((line) => /^[^#@|]/.test(line)) ?? ''),
};

/** The steps of each run: its `$` line, and then its `>` lines. */
export function runsOf(steps: readonly TranscriptStep[]): TranscriptStep[][] {
  const runs: TranscriptStep[][] = [];
  for (const step of steps) {
    if (step.args) runs.push([]);
    runs.at(-1)?.push(step);
  }
  return runs;
}

export function hasChecks(run: readonly TranscriptStep[]): boolean {
  return run.some(({ checks }) => checks.length > 0);
}

/** True for a run that is judged by its checks and its exit status alone. */
export function isShortForm(run: readonly TranscriptStep[]): boolean {
  return hasChecks(run) && run.every(({ output }) => output.length === 0);
}

/** What a `>` line types. */
export function inputOf(step: TranscriptStep): string {
  return step.text.slice(2);
}

/** The comment that sets a transcript's date, from the next step on. */
export function formatDateLine(date: string): string {
  return DATE_LINE + date;
}

export function dateSetBy({ precedingLines }: TranscriptStep): string | undefined {
  const dates = precedingLines.filter((line) => line.startsWith(DATE_LINE));
  return dates.map((line) => line.slice(DATE_LINE.length).trim()).findLast(isDate);
}

/** The comment that gives the next run a fixed seed in place of a random seed. */
export function formatRandomLine(seed: string): string {
  return RANDOM_LINE + seed;
}

export function randomSeedSetBy({ precedingLines }: TranscriptStep): string | undefined {
  return precedingLines.findLast((line) => line.startsWith(RANDOM_LINE))?.slice(RANDOM_LINE.length);
}

export function formatEmbeddedFile({ path, lines }: EmbeddedFile): string[] {
  return [`@ ${path}`, ...lines.map((line) => `| ${line}`.trimEnd())];
}

function formatStep(step: TranscriptStep): string[] {
  const { precedingLines, text, aboveOutput = [], output, belowOutput = [], status } = step;
  const indented = output.map((line) => (line === ANY_LINES ? '...' : line && `  ${line}`));
  const exit = status ? [`[${status}]`] : [];
  return [...precedingLines, text, ...aboveOutput, ...indented, ...belowOutput, ...exit];
}

export function formatTranscript({ steps, tail }: Transcript): string[] {
  return [...steps.flatMap(formatStep), ...tail];
}

/** Adds up steps, and says whether a file ending with each step and `tail` is within the limits. */
export function createSizeBudget(tail: readonly string[]): (step: TranscriptStep) => boolean {
  let [bytes, count, longest] = [0, 0, 0];
  const add = (lines: readonly string[]): boolean => {
    for (const line of lines) {
      const size = Buffer.byteLength(line);
      [bytes, count, longest] = [bytes + size + 1, count + 1, Math.max(longest, size)];
    }
    return (
      bytes <= LIMITS.transcriptBytes &&
      count <= LIMITS.fileLines &&
      longest <= LIMITS.fileLineBytes
    );
  };
  add(tail);
  return (step) => add(formatStep(step));
}

interface OpenStep extends TranscriptStep {
  output: Pattern[number][];
  checks: Check[];
  aboveOutput?: string[];
  belowOutput?: string[];
  status?: number;
  statusLine?: number;
}

/** The steps read so far, and what has been read since the last line of output. */
interface Parser {
  readonly steps: OpenStep[];
  pending: string[];
  /** How many of the pending lines are comments from among the output. */
  comments: number;
  files: { path: string; lines: string[] }[];
}

export function parseTranscript(lines: readonly string[]): Result<Transcript> {
  const parser: Parser = { steps: [], pending: [], comments: 0, files: [] };
  for (const [at, text] of lines.entries()) {
    const add = /^[$>](\s|$)/.test(text) ? addStep : text.startsWith('=') ? addCheck : addLine;
    const fault = add(parser, text, at + 1);
    if (fault) return err(fault, at + 1);
  }
  if (parser.steps.length === 0) return err("There is no '$ matchbox' line to start a run.", 1);
  return ok({ steps: parser.steps, tail: parser.pending });
}

function addStep(parser: Parser, text: string, line: number): string | undefined {
  const { steps, pending, files } = parser;
  const args = text.startsWith('$') ? parseCommandLine(text.slice(1)) : undefined;
  if (args && !args.ok) return args.reason;
  if (!args && steps.length === 0) return "This input comes before any '$ matchbox' line.";
  if (!args && steps.at(-1)?.status !== undefined)
    return 'This input comes after the exit status of its run.';
  steps.push({
    precedingLines: pending,
    files,
    text,
    line,
    args: args?.value,
    output: [],
    checks: [],
  });
  [parser.pending, parser.comments, parser.files] = [[], 0, []];
  return undefined;
}

function addCheck(parser: Parser, text: string, line: number): string | undefined {
  const step = parser.steps.at(-1);
  if (!step) return "This check comes before any '$ matchbox' line.";
  if (parser.files.length > 0) return MISPLACED_FILE;
  const check = parseCheck(text, line);
  if (!check.ok) return check.reason;
  step.checks.push(check.value);
  parser.pending.push(text);
  return undefined;
}

/** Takes the pending checks and their comments, so that they stay where they were written. */
function takeChecks(parser: Parser): string[] {
  const count = parser.pending.findLastIndex((line) => line.startsWith('=')) + 1;
  const taken = parser.pending.splice(0, count);
  // An empty line among the checks may still be output.
  parser.pending = [...taken.filter((line) => line === ''), ...parser.pending];
  return taken.filter((line) => line !== '');
}

function addLine(parser: Parser, written: string, line: number): string | undefined {
  const text = written.trimEnd();
  const date = text.startsWith(DATE_LINE) ? text.slice(DATE_LINE.length).trim() : undefined;
  if (date !== undefined && !isDate(date)) return `${quote(date)} is not a date, as 2026-03-10.`;
  if (text === '' || text.startsWith('#')) {
    parser.pending.push(text && written);
    return undefined;
  }
  if (/^[@|]( |$)/.test(text)) return addFileLine(parser, text);

  const status = /^\[(\d{1,3})\]$/.exec(text)?.[1];
  if (status === undefined && text !== '...' && !text.startsWith('  ')) {
    return `${quote(text)} is not a '$' run, a '>' input, a '=' check, a '#' comment, '...' or output indented by two spaces.`;
  }
  const step = parser.steps.at(-1);
  if (!step) return "This output comes before any '$ matchbox' line.";
  if (step.status !== undefined) return 'This comes after the exit status of its run.';
  if (parser.files.length > 0) return MISPLACED_FILE;
  if (status !== undefined) {
    step.belowOutput = takeChecks(parser);
    step.status = Number(status);
    step.statusLine = line;
    return undefined;
  }
  if (step.output.length === 0 && step.checks.length > 0) step.aboveOutput = takeChecks(parser);
  // Empty lines are output only if more output follows. Comments and checks move below the output.
  const gap = parser.pending.splice(parser.comments);
  for (const other of gap) (other === '' ? step.output : parser.pending).push(other);
  parser.comments = parser.pending.length;
  step.output.push(text === '...' ? ANY_LINES : text.slice(2));
  return undefined;
}

function addFileLine(parser: Parser, text: string): string | undefined {
  const rest = text.slice(2);
  const open = parser.files.at(-1);
  if (text.startsWith('@') && rest === '') return "An '@' line needs a file name.";
  if (text.startsWith('@')) parser.files.push({ path: rest, lines: [] });
  else if (open) open.lines.push(rest);
  else return "A '|' line needs an '@ FILE' line above it.";
  parser.pending.push(text);
  return undefined;
}
