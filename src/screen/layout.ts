import { listOf } from '../base/list.ts';
import { COLUMNS, lineWidth, type Span, type StyledLine, spansOf } from './text.ts';

export function indent(lines: readonly StyledLine[], by = 2): StyledLine[] {
  return lines.map((line) => [' '.repeat(by), ...spansOf(line)]);
}

/** Blocks side by side, their tops level. */
export function sideBySide(blocks: readonly (readonly StyledLine[])[], gap = 2): StyledLine[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  const rows = listOf(height, (): (string | Span)[] => []);
  for (const [at, block] of blocks.entries()) {
    const widths = block.map(lineWidth);
    const room = widths.reduce((a, b) => Math.max(a, b), 0) + (at < blocks.length - 1 ? gap : 0);
    rows.forEach((row, number) => {
      const line = block[number] ?? '';
      for (const part of typeof line === 'string' ? [line] : line) row.push(part);
      row.push(' '.repeat(room - (widths[number] ?? 0)));
    });
  }
  return rows;
}

/** Rows in aligned columns. `align` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly StyledLine[])[], align: string): StyledLine[] {
  const columns = [...align].map((side, at) => {
    const cells = rows.map((row) => row[at] ?? '');
    return side === 'r' ? flushRight(cells) : cells;
  });
  return sideBySide(columns);
}

/** Prose broken at spaces to fit a width. A newline in it starts a new line. */
export function wrap(text: string, width = COLUMNS): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let used = Infinity;
    for (const word of lineWidth(paragraph) <= width ? [paragraph] : paragraph.split(' ')) {
      const taken = lineWidth(word);
      const fits = used !== Infinity && used + 1 + taken <= width;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      used = fits ? used + 1 + taken : taken;
    }
  }
  return lines;
}

function flushRight(lines: readonly StyledLine[]): StyledLine[] {
  const width = lines.reduce((most: number, line) => Math.max(most, lineWidth(line)), 0);
  return lines.map((line) => [' '.repeat(width - lineWidth(line)), ...spansOf(line)]);
}
