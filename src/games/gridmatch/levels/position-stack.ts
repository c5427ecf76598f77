import { type Square, topLeftmost } from '../../../base/square.ts';
import type { Board, BoardSize } from '../../../board/board.ts';
import { MIN_GROUP } from '../../../board/rules.ts';

const MIN = MIN_GROUP.standard;

/**
 * The standard rules in typed arrays, for the dealer's searches, on boards of up to 4 symbols and
 * 127 squares. It holds one position for each depth, so a search has nothing to undo.
 *
 * A position is a run of cells, column by column and bottom first, with a border of empty cells.
 * A cell holds the number that its square had in the deal, from 1, or 0 if it is empty.
 */
export class PositionStack {
  private readonly height: number;
  /** The cells in a column, and in a position. */
  private readonly stride: number;
  private readonly length: number;
  private readonly cells: Uint8Array;
  /** For each square of the deal: its symbol, from 1, and its own bit. */
  private readonly symbols: Uint8Array;
  private readonly bits: Float64Array;
  /** For each depth: how many columns are left, and a byte for how many of each symbol. */
  private readonly widths: Uint8Array;
  private readonly counts: Int32Array;
  /** For each depth: the cells of its groups, one group after another, and where each starts. */
  private readonly members: Uint8Array;
  private readonly starts: Uint16Array;
  /** A mark for each cell. All are 0 between calls. */
  private readonly marks: Uint8Array;

  /** Whether a board of this size and so many squares fits the arrays, and `bitsOf` is exact. */
  static isExactFor({ height, width, symbols }: BoardSize, squares: number): boolean {
    return symbols <= 4 && squares <= 53 && (height + 1) * (width + 2) <= 256;
  }

  constructor({ height, width }: BoardSize) {
    const depths = Math.floor((height * width) / MIN) + 2;
    this.height = height;
    this.stride = height + 1;
    this.length = this.stride * (width + 2);
    this.cells = new Uint8Array(depths * this.length);
    this.symbols = new Uint8Array(height * width + 1);
    this.bits = new Float64Array(this.symbols.length);
    for (let at = 1, bit = 1; at < this.bits.length; at++, bit *= 2) this.bits[at] = bit;
    this.widths = new Uint8Array(depths);
    this.counts = new Int32Array(depths);
    this.members = new Uint8Array(this.cells.length);
    this.starts = new Uint16Array(this.cells.length);
    this.marks = new Uint8Array(this.length);
  }

  /** Sets the position at depth 0. */
  load(columns: Board['columns']): void {
    const { cells, symbols, stride } = this;
    let square = 0;
    let counts = 0;
    cells.fill(0, 0, this.length);
    for (let column = 0; column < columns.length; column++) {
      const stack = columns[column] as number[];
      for (let level = 0; level < stack.length; level++) {
        const symbol = stack[level] as number;
        cells[(column + 1) * stride + level] = ++square;
        symbols[square] = symbol + 1;
        counts += 1 << (8 * symbol);
      }
    }
    this.widths[0] = columns.length;
    this.counts[0] = counts;
  }

  isCleared(depth: number): boolean {
    return this.widths[depth] === 0;
  }

  /** A key that is unique to the position at this depth. */
  keyOf(depth: number): string {
    const base = depth * this.length;
    const end = base + ((this.widths[depth] as number) + 1) * this.stride;
    return Reflect.apply(String.fromCharCode, undefined, this.cells.subarray(base, end));
  }

  /** Finds the groups that can be removed, and counts them. The methods below number them from 0. */
  findGroups(depth: number): number {
    const { cells, symbols, marks, members, starts, stride } = this;
    const base = depth * this.length;
    const end = ((this.widths[depth] as number) + 1) * stride;
    for (let at = stride; at < end; at++) marks[at] = symbols[cells[base + at] as number] as number;
    let groups = 0;
    let top = base;
    starts[base] = base;
    for (let start = stride; start < end; start++) {
      const symbol = marks[start];
      if (symbol === 0) continue;
      marks[start] = 0;
      if (marks[start + 1] !== symbol && marks[start + stride] !== symbol) continue;
      const first = top;
      members[top++] = start;
      for (let next = first; next < top; next++) {
        for (let side = 0; side < 4; side++) {
          const step = side < 2 ? 1 : stride;
          const at = (members[next] as number) + (side & 1 ? step : -step);
          if (marks[at] !== symbol) continue;
          marks[at] = 0;
          members[top++] = at;
        }
      }
      if (top - first < MIN) top = first;
      else starts[base + ++groups] = top;
    }
    return groups;
  }

  sizeOf(depth: number, group: number): number {
    const at = depth * this.length + group;
    return (this.starts[at + 1] as number) - (this.starts[at] as number);
  }

  /** A bit for each of the group's squares. Sums of these are exact for up to 53 squares. */
  bitsOf(depth: number, group: number): number {
    const { cells, members, starts } = this;
    const base = depth * this.length;
    let bits = 0;
    for (let at = starts[base + group] as number; at < (starts[base + group + 1] as number); at++)
      bits += this.bits[cells[base + (members[at] as number)] as number] as number;
    return bits;
  }

  /** The group's first square in reading order. */
  squareOf(depth: number, group: number): Square {
    const at = depth * this.length + group;
    const cells = [...this.members.subarray(this.starts[at], this.starts[at + 1])];
    return topLeftmost(
      cells.map((cell) => ({
        row: this.height - 1 - (cell % this.stride),
        column: Math.floor(cell / this.stride) - 1,
      })),
    );
  }

  /**
   * Removes a group, and puts the result at the next depth. Gives false, and no position, if that
   * leaves one or two squares of its symbol, since the board can then never be cleared.
   */
  remove(depth: number, group: number): boolean {
    const { cells, members, starts, marks, stride } = this;
    const base = depth * this.length;
    const first = starts[base + group] as number;
    const end = starts[base + group + 1] as number;
    const square = cells[base + (members[first] as number)] as number;
    const shift = 8 * ((this.symbols[square] as number) - 1);
    const counts = (this.counts[depth] as number) - ((end - first) << shift);
    const left = (counts >> shift) & 0xff;
    if (left > 0 && left < MIN) return false;

    for (let at = first; at < end; at++) marks[members[at] as number] = 1;
    const width = this.widths[depth] as number;
    let columns = 0;
    for (let column = 1; column <= width; column++) {
      const bottom = base + this.length + (columns + 1) * stride;
      let to = bottom;
      for (let at = column * stride; cells[base + at] !== 0; at++) {
        if (marks[at] === 0) cells[to++] = cells[base + at] as number;
        marks[at] = 0;
      }
      if (to > bottom) columns++;
      while (to < bottom + stride) cells[to++] = 0;
    }
    this.widths[depth + 1] = columns;
    this.counts[depth + 1] = counts;
    return true;
  }
}
