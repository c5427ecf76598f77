import { isComment } from './cells.ts';
import type { Line } from './error.ts';
import { withoutColour } from './screen.ts';
import { isGameId, startsSave } from './tatham.ts';

/** Lines that stand together, between empty ones. */
export interface Block {
  readonly lines: readonly [Line, ...Line[]];
  /** The separator that a `sep=` line has named. */
  readonly separator: string | undefined;
  /** Lines of empty cells, as `,,,`, that stand above it and under no other block. */
  readonly emptyRows: readonly Line[];
}

export interface BlockSplitter {
  /** The blocks that this line completes. */
  push(text: string): Block[];
  end(): Block[];
}

/** Far more than any board or save has. It bounds the memory that a file can take. */
const LONGEST_BLOCK = 5000;
const SEPARATOR_LINE = /^ *"?sep=(.)"?[\s,;]*$/i;

export function createBlockSplitter(): BlockSplitter {
  let number = 0;
  let lines: Line[] = [];
  let emptyRows: Line[] = [];
  let separator: string | undefined;
  let underBlock = false;

  function end(): Block[] {
    const [first, ...others] = lines;
    const blocks: Block[] = first ? [{ lines: [first, ...others], separator, emptyRows }] : [];
    lines = [];
    emptyRows = [];
    return blocks;
  }

  function hasOnlyEmptyCells(text: string): boolean {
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
    const isId = !isComment(line) && isGameId(line);
    const ended = isId || startsSave(line) || lines.length >= LONGEST_BLOCK ? end() : [];
    lines.push(line);
    return isId ? [...ended, ...end()] : ended;
  }

  return { push, end };
}
