import { quote } from '../base/format.ts';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { RawOptions } from '../games/options.ts';
import type { FileType } from '../io/text-file.ts';
import { escapeText, unescapeText } from '../screen/text.ts';

const FORMAT = 1;
const HEADER = /^Matchbox save (\d+)$/i;
const FIELD = /^(game|seed|moves|undone|option [a-z-]+)\s*:(.*)$/i;
const MOVES_PER_LINE = 12;

/** A game as its deal and its moves. It holds no cards and no answer: loading deals again. */
export interface Save {
  readonly game: string;
  readonly seed: string;
  readonly settings: RawOptions;
  /** `puzzle` and `day` are written as comments. */
  readonly puzzle?: number;
  readonly day?: string;
  readonly moves: readonly string[];
  readonly undone: readonly string[];
}

/** A save as it was read, with the line that each part stood on. */
export interface ParsedSave extends Save {
  readonly gameLine: number;
  /** The line number of each move, and then of each undone move. */
  readonly moveLines: readonly number[];
}

export const SAVE_FILE_TYPE: FileType = {
  name: 'Matchbox save',
  limit: LIMITS.saveBytes,
  recognises: (lines) => Number(HEADER.exec(lines.find(isContent)?.trim() ?? '')?.[1]) <= FORMAT,
};

export function formatSave(save: Save): string[] {
  const { game, seed, settings, puzzle, day, moves, undone } = save;
  const rows = (key: string, all: readonly string[]): string[] =>
    Array.from({ length: Math.ceil(all.length / MOVES_PER_LINE) }, (_, row) => {
      return `${key}: ${all.slice(row * MOVES_PER_LINE, (row + 1) * MOVES_PER_LINE).join(' ')}`;
    });
  return [
    `Matchbox save ${FORMAT}`,
    ...(puzzle === undefined ? [] : [`# puzzle: ${puzzle}`]),
    ...(day === undefined ? [] : [`# day: ${day}`]),
    `game: ${game}`,
    `seed: ${escapeText(seed)}`,
    ...Object.entries(settings).map(([name, value]) => `option ${name}: ${escapeText(value)}`),
    ...rows('moves', moves),
    ...rows('undone', undone),
    'end',
  ];
}

export function parseSave(lines: readonly string[]): Result<ParsedSave> {
  const [head, ...body] = lines
    .map((text, at) => ({ text: text.trim(), line: at + 1 }))
    .filter(({ text }) => isContent(text));
  const version = HEADER.exec(head?.text ?? '')?.[1];
  if (version === undefined) return err('This is not a Matchbox save.', head?.line ?? 1);
  if (Number(version) > FORMAT) {
    return err(
      `This save is in format ${version}, from a newer Matchbox; this one knows format ${FORMAT}.`,
      head?.line,
    );
  }
  const last = body.pop();
  if (last?.text.toLowerCase() !== 'end') {
    return err(
      "This save is cut short or added to: its last line should be 'end'.",
      (last ?? head)?.line,
    );
  }

  const values = new Map<string, { value: string; line: number }>();
  const lists = {
    moves: [] as { move: string; line: number }[],
    undone: [] as { move: string; line: number }[],
  };
  for (const { text, line } of body) {
    const [, name, value = ''] = FIELD.exec(text) ?? [];
    const key = name?.toLowerCase();
    if (key === undefined) return err(`${quote(text)} is not a line of a save.`, line);
    if (values.has(key)) return err(`'${key}' is given twice.`, line);
    if (key !== 'moves' && key !== 'undone')
      values.set(key, { value: unescapeText(value.trim()), line });
    else for (const [move] of value.matchAll(/\S+/g)) lists[key].push({ move, line });
  }

  const [game, seed] = [values.get('game'), values.get('seed')];
  if (!game || !seed) return err(`This save has no '${game ? 'seed' : 'game'}' line.`, last.line);
  const options = [...values].filter(([key]) => key.startsWith('option '));
  const note = (pattern: RegExp): string | undefined =>
    lines.map((line) => pattern.exec(line.trim())?.[1]).find(Boolean);
  return ok({
    puzzle: Number(note(/^# puzzle: (\d+)$/)) || undefined,
    day: note(/^# day: (\S+)$/),
    game: game.value,
    seed: seed.value,
    settings: Object.fromEntries(
      options.map(([key, { value }]) => [key.slice('option '.length), value]),
    ),
    moves: lists.moves.map(({ move }) => move),
    undone: lists.undone.map(({ move }) => move),
    gameLine: game.line,
    moveLines: [...lists.moves, ...lists.undone].map(({ line }) => line),
  });
}

function isContent(line: string): boolean {
  return !/^\s*(#|$)/.test(line);
}
