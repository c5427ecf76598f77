// A check: a `=` line of a transcript, which says what must be true of the game.
import { quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import { inQuotes, splitWords } from '../base/words.ts';
import type { GameReply } from '../io/world.ts';

export interface Check {
  readonly line: number;
  readonly pairs: readonly (readonly [key: string, value: string])[];
}

/** The values that a check may ask about, by key, spelled as in a check. */
export type Facts = ReadonlyMap<string, string>;

export type CheckFailure = { readonly line: number } & (
  | {
      readonly kind: 'wrongValue';
      readonly key: string;
      readonly actual: string;
      readonly expected: string;
    }
  | { readonly kind: 'unknownKey'; readonly key: string; readonly keys: readonly string[] }
  | { readonly kind: 'noGame' }
  | { readonly kind: 'wrongExit'; readonly actual: number; readonly expected: number }
);

/** The keys that every game has. Other keys come from the game's `state`. */
export const COMMON_KEYS = ['game', 'seed', 'status', 'move', 'stars', 'refused'];

/** Follows one run's replies. */
export interface RunWatcher {
  onReply(reply: GameReply): void;
  /** The facts of the current game, or else the last game. Undefined until a game is dealt. */
  facts(): Facts | undefined;
}

export function watchRun(): RunWatcher {
  let refused = 0;
  let latest: GameReply['snapshot'];
  return {
    onReply({ isRefused, snapshot }) {
      if (isRefused) refused++;
      latest = snapshot ?? latest;
    },
    facts() {
      if (!latest) return undefined;
      const { state, ...common } = latest();
      const entries = Object.entries({ ...common, refused, ...state });
      return new Map(
        entries.flatMap(([key, value]) => {
          const text = spell(value);
          return text === undefined ? [] : [[key, text]];
        }),
      );
    },
  };
}

/** Undefined for a value that has no spelling in a check, such as a grid of cards. */
function spell(value: unknown): string | undefined {
  if (Array.isArray(value))
    return value.every((item) => typeof item === 'string') ? value.join('/') : undefined;
  return typeof value === 'object' && value !== null ? undefined : String(value);
}

/** `text` is the whole line, with its `=`. */
export function parseCheck(text: string, line: number): Result<Check> {
  const words = splitWords(text.slice(1));
  if (!words.ok) return words;
  if (words.value.length === 0)
    return err("This check is empty. It takes KEY=VALUE pairs, as in '= status=won'.");
  const pairs: [string, string][] = [];
  for (const word of words.value) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (key === undefined)
      return err(`${quote(word)} is not KEY=VALUE, as status=won is. Quote a value with a space.`);
    pairs.push([key, value]);
  }
  return ok({ line, pairs });
}

export function failuresOf({ line, pairs }: Check, facts: Facts | undefined): CheckFailure[] {
  if (!facts) return [{ kind: 'noGame', line }];
  return pairs.flatMap(([key, expected]): CheckFailure | [] => {
    const actual = facts.get(key);
    if (actual === undefined) return { kind: 'unknownKey', line, key, keys: [...facts.keys()] };
    return actual === expected ? [] : { kind: 'wrongValue', line, key, actual, expected };
  });
}

/**
 * The check added to a run. Left out are the seed, which is no outcome of play, empty values,
 * and fractions, whose last digits mean nothing. Pictures go last, to keep the start readable.
 */
export function formatCheck(facts: Facts): string {
  const pairs = [...facts]
    .filter(([key, value]) => key !== 'seed' && !/^(|null|-?\d+\.\d+)$/.test(value))
    .sort(([, a], [, b]) => Number(a.includes('/')) - Number(b.includes('/')));
  return `= ${pairs.map(([key, value]) => `${key}=${spellValue(value)}`).join(' ')}`;
}

/** A value as it is written in a check. */
export function spellValue(value: string): string {
  return /^[^\s"']+$/.test(value) ? value : inQuotes(value);
}
