const COUNTERS: readonly ((at: number) => string)[] = [
  (at) => String(at),
  (at) => String(at + 1),
  (at) => String(at % 10),
  (at) => String((at + 1) % 10),
  (at) => String.fromCharCode(97 + at),
  (at) => String.fromCharCode(65 + at),
];

/** True for cells that could be labels: 0 1 2, 1 2 3 or a b c. */
export function counts(cells: readonly string[]): boolean {
  const plain = (cell: string): string => (cell.length > 1 ? cell.replace(/^0(?=\d)/, '') : cell);
  return (
    cells.length > 1 && COUNTERS.some((nth) => cells.every((cell, at) => plain(cell) === nth(at)))
  );
}
