// The arguments of a recording's `$` line, and the files that the recording embeds for them.
import { formatFlag } from '../base/shell-command.ts';
import type { RawOptions } from '../games/options.ts';
import type { FileSystem } from '../io/file-system.ts';
import { readTextFile } from '../io/text-file.ts';
import { type Session, trackOf } from '../session/session.ts';
import { SAVE_FILE_TYPE } from '../store/save-format.ts';
import { type EmbeddedFile, formatRandomLine } from './format.ts';

/** Stands for a file that was not a save, whose contents may be private. */
export const PLACEHOLDER = 'A file of another kind was here.';
/** The switches, other than a game's own, that change what a transcript prints. */
const RECORDED_SWITCHES = ['json', 'strict', 'no-assist', 'no-records', 'ascii'];

/** The arguments, except `--name`, that start the same session anywhere, and the files they read. */
export function describeRun(
  flags: RawOptions,
  session: Session,
  files: FileSystem,
): { args: string[]; files: EmbeddedFile[]; comments: string[] } {
  const { round, seed, noAssist, interactive } = session;
  const switches = RECORDED_SWITCHES.filter((name) => flags[name]).map((name) => `--${name}`);
  if (interactive) switches.push('-i');
  const given = (round?.game.info.options ?? []).filter(({ name }) => flags[name] !== undefined);
  // If the first deal has a set seed, the random seed is for the next deal, which `--seed` cannot set.
  const isDrawnLater =
    round &&
    trackOf(session, round).hasSetSeed(round) &&
    (flags.seed ?? flags.daily ?? flags.load) === undefined;
  const firstSeed = flags.seed ?? (isDrawnLater ? '' : (round?.seed ?? seed));
  const deal = [
    ...(round ? [round.game.info.id] : []),
    ...given.flatMap(({ name, value }) =>
      value ? formatFlag(name, flags[name] ?? '') : `--${name}`,
    ),
    ...(noAssist ? formatFlag('secret', noAssist.secret) : []),
    ...(flags.puzzle === undefined ? [] : formatFlag('puzzle', flags.puzzle)),
    ...(flags.daily ? ['--daily'] : firstSeed ? formatFlag('seed', firstSeed) : []),
  ];
  // Embed only the board that was played: the rest of a file may be an exam's other boards.
  const played = given.flatMap(({ name, toFile }) =>
    toFile ? { path: flags[name] ?? '', lines: toFile(round?.settings[name] ?? '') } : [],
  );
  return {
    args: [...(flags.load === undefined ? deal : formatFlag('load', flags.load)), ...switches],
    files:
      flags.load === undefined
        ? played
        : [{ path: flags.load, lines: readSaveLines(files, flags.load) }],
    comments: isDrawnLater && seed ? [formatRandomLine(seed)] : [],
  };
}

/** A save's lines, less any comments, which may be private. None if there is no file. */
export function readSaveLines(files: FileSystem, path: string): readonly string[] {
  const kind = files.kindOf(path);
  if (kind === 'missing') return [];
  const text = kind === 'file' ? readTextFile(files, path, SAVE_FILE_TYPE.limit) : undefined;
  if (!text?.ok || !SAVE_FILE_TYPE.recognises(text.value.lines)) return [PLACEHOLDER];
  return text.value.lines.map((line) => line.replace(/^\s*#(?! (puzzle|day): \S+\s*$).*/, '#'));
}
