import type { Line } from '../../board/rows.ts';
import { isComment } from './cells.ts';
import { jsonRows } from './json.ts';
import { isGameId, startsSave, withoutColour } from './pasted.ts';

/** Lines that stand together, between empty lines or code fences. */
export interface Block {
  readonly lines: readonly Line[];
  /** The separator that a `sep=` line has named. */
  readonly separator: string | undefined;
  /** Lines of empty cells, as `,,,`, that stand above the block and do not end an earlier one. */
  readonly emptyRows: readonly Line[];
  /** True if the lines around the block show that its first line is a size. */
  readonly hasSize?: boolean;
}

export interface BlockSplitter {
  /** The blocks that this line completes. */
  push(text: string): Block[];
  end(): Block[];
}

/** Far more than any board or save has. It bounds the memory that a file can take. */
const LONGEST_BLOCK = 5000;
const SEPARATOR_LINE = /^ *"?sep=(.)"?[\s,;]*$/i;
const FENCE = /^\s*(`{3,}|~{3,}) ?[a-z]*\s*$/;

export function createBlockSplitter(): BlockSplitter {
  let number = 0;
  let lines: Line[] = [];
  let emptyRows: Line[] = [];
  let separator: string | undefined;
  let underBlock = false;

  function end(): Block[] {
    const blocks = splitAtFences(lines).map((part) => ({ lines: part, separator, emptyRows }));
    lines = [];
    emptyRows = [];
    return blocks;
  }

  function hasOnlyEmptyCells(text: string): boolean {
    if (separator === undefined && /[^\s,;"]/.test(text)) return false;
    const rest = text.replaceAll(separator ?? ',', ',').replace(/(?<=^|[,;\t])""(?=$|[,;\t])/g, '');
    if (/^[\s,]*$/.test(rest)) return rest.trim() !== '' || text.trim() !== '""';
    // A line of semicolons is a comment, unless it has the cells of the row above.
    const above = lines.findLast((line) => !isComment(line))?.text ?? rest;
    const cells = (line: string): number => line.split(';').length;
    return /^\s*(;\s*){2,}$/.test(rest) && cells(above) === cells(rest) && !above.includes('.');
  }

  function push(raw: string): Block[] {
    const line = { text: raw.normalize('NFC').replaceAll('\ufe0f', ''), line: ++number };
    const declared = SEPARATOR_LINE.exec(line.text)?.[1];
    if (declared !== undefined || /^ *$/.test(withoutColour(line.text))) {
      const ended = end();
      separator = declared ?? separator;
      underBlock = false;
      return ended;
    }
    if (hasOnlyEmptyCells(line.text)) {
      underBlock ||= lines.some((other) => !isComment(other));
      const ended = lines.length > 0 ? end() : [];
      if (!underBlock && emptyRows.length < LONGEST_BLOCK) emptyRows.push(line);
      return ended;
    }
    const isWholeBoard = !isComment(line) && (isGameId(line) || jsonRows(line.text) !== undefined);
    const ended = isWholeBoard || startsSave(line) || lines.length >= LONGEST_BLOCK ? end() : [];
    lines.push(line);
    return isWholeBoard ? [...ended, ...end()] : ended;
  }

  return { push, end };
}

/**
 * Splits at code fences. A fence counts as a row if other rows use its character, or if it is
 * unpaired tildes.
 */
function splitAtFences(lines: readonly Line[]): Line[][] {
  const fences = lines.filter(({ text }) => FENCE.test(text));
  const mark = fences[0]?.text.trim()[0] ?? '';
  const isSymbol = (line: Line): boolean =>
    !FENCE.test(line.text) && !isComment(line) && line.text.includes(mark);
  const areRows = lines.some(isSymbol) || (mark === '~' && fences.length < 2);
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (!areRows && FENCE.test(line.text)) parts.push([]);
    else parts.at(-1)?.push(line);
  }
  return parts.filter((part) => part.length > 0);
}
