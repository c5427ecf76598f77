import { normalizeName } from '../../base/format.ts';
import { err, ok, type Result } from '../../base/result.ts';
import {
  type OptionError,
  parseChoiceOption,
  parseName,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { LEVELS } from './deal.ts';

const RULES = ['standard', 'classic', 'gentle'] as const;
export const COMPUTER = 'computer';
const DEFAULT_SKILL = 2;
const MAX_GUESSES = 1_000_000;

export type Rules = (typeof RULES)[number];

/** The options, once read and found to agree. */
export interface Options {
  readonly level: number;
  readonly rules: Rules;
  /** The guesses allowed for each open card, in place of the limit on slips. */
  readonly maxGuesses?: number;
  /** The second player's name, in a game for two. */
  readonly versus?: string;
  /** Given when the second player is the computer, and only then. */
  readonly skill?: number;
}

export type OptionsError =
  | OptionError
  | { kind: 'skillNeedsComputer' }
  | { kind: 'versusIsClassic'; rules: Rules }
  | { kind: 'hasNoLimit'; forTwo: boolean; rules: Rules };

export function parseOptions(settings: RawOptions): Result<Options, OptionsError> {
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  const rules = parseChoiceOption(settings, 'rules', RULES);
  if (!rules.ok) return rules;
  const maxGuesses = parseNumberOption(settings, 'max-guesses', [1, MAX_GUESSES]);
  if (!maxGuesses.ok) return maxGuesses;
  const skill = parseNumberOption(settings, 'skill', [1, 3]);
  if (!skill.ok) return skill;
  const versus = settings.versus === undefined ? ok(undefined) : parseName(settings.versus);
  if (!versus.ok) return versus;

  const forTwo = versus.value !== undefined;
  const isComputer = normalizeName(versus.value ?? '') === COMPUTER;
  const chosen = rules.value ?? (forTwo ? 'classic' : 'standard');
  if (forTwo && chosen !== 'classic') return err({ kind: 'versusIsClassic', rules: chosen });
  if (maxGuesses.value !== undefined && chosen !== 'standard')
    return err({ kind: 'hasNoLimit', forTwo, rules: chosen });
  if (skill.value !== undefined && !isComputer) return err({ kind: 'skillNeedsComputer' });
  return ok({
    level: level.value ?? 1,
    rules: chosen,
    maxGuesses: maxGuesses.value,
    versus: isComputer ? COMPUTER : versus.value,
    skill: isComputer ? (skill.value ?? DEFAULT_SKILL) : undefined,
  });
}

/** The second player's name, if that player is a person. */
export function humanOpponent({ versus, skill }: Options): string | undefined {
  return skill === undefined ? versus : undefined;
}

export function variant({ level, rules, maxGuesses, versus, skill }: Options): string {
  if (skill !== undefined) return `level ${level} versus skill ${skill}`;
  if (versus !== undefined) return `level ${level} versus`;
  if (maxGuesses !== undefined) return `level ${level} max-guesses ${maxGuesses}`;
  return rules === 'standard' ? `level ${level}` : `level ${level} ${rules}`;
}

export function settingsOf(name: string, opponent = 'friend'): RawOptions {
  const [, level = '1', word, ...rest] = name.split(' ');
  const figure = rest.at(-1);
  if (word === undefined) return { level };
  if (word === 'versus')
    return figure ? { level, versus: COMPUTER, skill: figure } : { level, versus: opponent };
  return figure ? { level, [word]: figure } : { level, rules: word };
}
