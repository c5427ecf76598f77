import { diffWordsWithSpace, structuredPatch } from 'diff';

/** A diff takes time quadratic in the edits, so none is tried past these limits. */
export const MAX_LINE_EDITS = 3000;
const MAX_WORD_EDITS = 300;
/** In a line longer than this, a change is hard to find by eye. */
const LONG_LINE = 60;

export interface DiffPart {
  readonly kind: 'same' | 'removed' | 'added';
  readonly text: string;
}

export interface Hunk {
  readonly oldStart: number;
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
  /** A long added line that resembles the line it replaces also lists the words that differ. */
  readonly lines: readonly (DiffPart & { readonly words?: readonly DiffPart[] })[];
}

/** A unified diff; undefined if too many lines differ. */
export function diffLines(before: readonly string[], after: readonly string[]): Hunk[] | undefined {
  const whole = (lines: readonly string[]): string =>
    lines.map((line) => `${line.trimEnd()}\n`).join('');
  const options = { context: 3, maxEditLength: MAX_LINE_EDITS };
  return structuredPatch('', '', whole(before), whole(after), '', '', options)?.hunks.map(
    (hunk) => ({ ...hunk, lines: parseHunkLines(hunk.lines) }),
  );
}

function parseHunkLines(lines: readonly string[]): Hunk['lines'] {
  let removed: string[] = [];
  return lines.map((line) => {
    const text = line.slice(1);
    if (line[0] === '+') return { kind: 'added', text, words: diffWords(removed.shift(), text) };
    if (line[0] === '-') removed.push(text);
    else removed = [];
    return { kind: line[0] === '-' ? 'removed' : 'same', text };
  });
}

function diffWords(before: string | undefined, after: string): DiffPart[] | undefined {
  if (before === undefined) return undefined;
  const [shorter = 0, longer = 0] = [before.length, after.length].sort((a, b) => a - b);
  if (longer <= LONG_LINE) return undefined;
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_WORD_EDITS })?.map(
    ({ added, removed, value }): DiffPart => ({
      kind: added ? 'added' : removed ? 'removed' : 'same',
      text: value,
    }),
  );
  const kept = parts?.reduce((sum, { kind, text }) => sum + (kind === 'same' ? text.length : 0), 0);
  return (kept ?? 0) > shorter / 2 ? parts : undefined;
}
