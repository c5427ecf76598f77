// A set of texts that keeps only their hashes. A million take 16 MB, and keep no file text alive.
import { hashText } from './random.ts';

/** Open addressing, at most half full. An empty slot is 0. */
export interface HashSet {
  slots: Float64Array;
  size: number;
}

export function createHashSet(): HashSet {
  return { slots: new Float64Array(8), size: 0 };
}

/** Whether the set has a text. Among a million, a false match has a chance of 1 in 9 billion. */
export function hasText({ slots }: HashSet, text: string): boolean {
  return slots[slotOf(slots, hashText(text))] !== 0;
}

export function addText(set: HashSet, text: string): void {
  const hash = hashText(text);
  const at = slotOf(set.slots, hash);
  if (set.slots[at] !== 0) return;
  set.slots[at] = hash;
  if (2 * ++set.size <= set.slots.length) return;
  const larger = new Float64Array(2 * set.slots.length);
  for (const one of set.slots) if (one !== 0) larger[slotOf(larger, one)] = one;
  set.slots = larger;
}

/** Where the hash is, or else the empty slot that it would take. */
function slotOf(slots: Float64Array, hash: number): number {
  const mask = slots.length - 1;
  let at = hash & mask;
  while (slots[at] !== 0 && slots[at] !== hash) at = (at + 1) & mask;
  return at;
}
