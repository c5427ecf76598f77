import { normalizeName } from '../../base/format.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Preset } from '../game.ts';
import {
  type OptionSpec,
  parseChoiceOption,
  parseName,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { LEVELS } from './cards.ts';

const RULES = ['standard', 'classic'] as const;
const COMPUTER = 'computer';
const DEFAULT_SKILL = 2;
const MAX_GUESSES = 1_000_000;
/** The menu's level for two players. On level 1's six cards, one turn can take every pair. */
const LEVEL_FOR_TWO = '3';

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

export const OPTIONS: readonly OptionSpec[] = [
  { name: 'level', value: 'N', about: '1 (6 cards) to 4 (24 cards)' },
  { name: 'rules', value: 'NAME', about: 'standard, or classic: both cards turn back on a miss' },
  { name: 'max-guesses', value: 'N', about: 'allow N guesses for each open card, not 3 slips' },
  { name: 'versus', value: 'NAME', about: "play against a friend, or against 'computer'" },
  { name: 'skill', value: 'N', about: 'how much the computer remembers, 1 to 3' },
];

export const MODES: readonly Preset[] = [
  { word: 'classic', about: 'two cards a turn, and no limit', settings: { rules: 'classic' } },
  { word: 'easy', about: 'against a forgetful computer', settings: computerAt(1) },
  { word: 'medium', about: 'against a computer with a fair memory', settings: computerAt(2) },
  { word: 'hard', about: 'against a computer that never forgets', settings: computerAt(3) },
  {
    word: 'versus',
    about: 'two players at one keyboard',
    settings: { versus: 'friend', level: LEVEL_FOR_TWO },
    argument: 'versus',
  },
];

export function readSetup(settings: RawOptions): Result<Options> {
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
  if (forTwo && rules.value === 'standard') {
    return err('--versus uses the classic rules, so leave out --rules standard.');
  }
  if (maxGuesses.value !== undefined && (forTwo || rules.value === 'classic')) {
    const other = forTwo ? '--versus' : '--rules classic';
    return err(`--max-guesses does not go with ${other}, which has no limit.`);
  }
  if (skill.value !== undefined && !isComputer) {
    return err("--skill is the computer's skill, so it needs --versus computer.");
  }
  return ok({
    level: level.value ?? 1,
    rules: rules.value ?? (forTwo ? 'classic' : 'standard'),
    maxGuesses: maxGuesses.value,
    versus: isComputer ? COMPUTER : versus.value,
    skill: isComputer ? (skill.value ?? DEFAULT_SKILL) : undefined,
  });
}

/** The second player's name, if that player is a person. */
export function humanOpponent({ versus, skill }: Options): string | undefined {
  return skill === undefined ? versus : undefined;
}

function computerAt(skill: number): RawOptions {
  return { versus: COMPUTER, skill: String(skill), level: LEVEL_FOR_TWO };
}
