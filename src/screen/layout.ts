import { COLUMNS, type Line, lineWidth, spansOf } from './text.ts';

export function pad(line: Line, width: number, side: 'left' | 'right' = 'right'): Line {
  const gap = ' '.repeat(Math.max(0, width - lineWidth(line)));
  return side === 'left' ? [gap, ...spansOf(line)] : [...spansOf(line), gap];
}

export function indent(lines: readonly Line[], by = 2): Line[] {
  return lines.map((line) => [' '.repeat(by), ...spansOf(line)]);
}

/** Blocks side by side, their tops level. */
export function beside(blocks: readonly (readonly Line[])[], gap = 2): Line[] {
  const widths = blocks.map(widest);
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks.flatMap((block, at) => {
      const last = at === blocks.length - 1;
      return spansOf(pad(block[row] ?? '', (widths[at] ?? 0) + (last ? 0 : gap)));
    }),
  );
}

/** Rows in aligned columns. `align` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly Line[])[], align: string): Line[] {
  const columns = [...align].map((side, at) => {
    const cells = rows.map((row) => row[at] ?? '');
    const width = widest(cells);
    return side === 'r' ? cells.map((cell) => pad(cell, width, 'left')) : cells;
  });
  return beside(columns);
}

/** Prose broken at spaces to fit a width. A newline in it starts a new line. */
export function wrap(text: string, width = COLUMNS): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (lineWidth(paragraph) <= width) return [paragraph];
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && lineWidth(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}

function widest(lines: readonly Line[]): number {
  return lines.reduce((most: number, line) => Math.max(most, lineWidth(line)), 0);
}
