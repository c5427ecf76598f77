/** The items for 0 to `length - 1`. `Array.from` does the same, but takes several times as long. */
export function listOf<T>(length: number, itemAt: (at: number) => T): T[] {
  const items: T[] = [];
  for (let at = 0; at < length; at++) items.push(itemAt(at));
  return items;
}
