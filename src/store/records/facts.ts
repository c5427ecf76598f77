import type { GameFacts } from '../../ledger/record.ts';
import { parseInteger } from './escape.ts';

const YES = /^(yes|true)$/i;

/** How each fact is read. A value that does not fit is taken for a user's own note. */
const PARSERS: { [Name in keyof GameFacts]-?: (text: string) => GameFacts[Name] | undefined } = {
  par: (text) => parseInteger(text) ?? (/^-?\d{1,15}\.\d+$/.test(text) ? Number(text) : undefined),
  stars: (text) => [0, 1, 2, 3].find((stars) => stars === parseInteger(text)),
  puzzle: parseInteger,
  day: (text) => /^'?(\d{4}-\d\d-\d\d)$/.exec(text)?.[1],
  replay: (text) => YES.test(text) || undefined,
  resumed: (text) => YES.test(text) || undefined,
  late: (text) => YES.test(text) || undefined,
  rated: parseInteger,
  look: (text) => /^[\w-]{8,40}$/.exec(text)?.[0],
  discarded: (text) => YES.test(text) || undefined,
  story: (text) => /^[gyrbw]{1,40}$/.exec(text)?.[0],
  try: (text) => /^[\w-]{8,40}$/.exec(text)?.[0],
  unjudged: (text) => YES.test(text) || undefined,
};

export const FACT_NAMES = Object.keys(PARSERS) as (keyof GameFacts)[];

/** A fact's value as text, which is empty if the fact is absent or false. */
export function formatFact(value: GameFacts[keyof GameFacts]): string {
  return value === true ? 'yes' : value === false ? '' : String(value ?? '');
}

/** A `key=value` field for each fact that is present. */
export function formatFacts(facts: GameFacts): string[] {
  return FACT_NAMES.filter((name) => formatFact(facts[name]) !== '').map(
    (name) => `${name}=${formatFact(facts[name])}`,
  );
}

/** The facts among these fields. Any other field is passed over. */
export function parseFacts(fields: readonly string[]): GameFacts {
  const facts: Record<string, unknown> = {};
  for (const field of fields) {
    const at = field.indexOf('=');
    const key = field.slice(0, Math.max(at, 0)).trim().toLowerCase();
    const name = FACT_NAMES.find((known) => known === key);
    const value = name && PARSERS[name](field.slice(at + 1).trim());
    if (name && value !== undefined) facts[name] = value;
  }
  return facts;
}
