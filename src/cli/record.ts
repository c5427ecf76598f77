import { LIMITS } from '../base/limits.ts';
import type { Result } from '../base/result.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import { readTextFile } from '../io/text-file.ts';
import type { World } from '../io/world.ts';
import type { Session } from '../session/session.ts';
import { type Recorder, startRecording } from '../transcript/recorder.ts';
import { formatFlag } from '../transcript/shell-words.ts';
import type { MainFunction } from '../transcript/virtual-world.ts';
import { recordsPathOf } from './environment.ts';

/** `--record`: pins down all that the command line left to the machine, and starts recording. */
export function createRecorder(
  flags: RawOptions,
  session: Session,
  world: World,
  program: MainFunction,
): Result<Recorder> {
  const { round } = session;
  const given = (round?.game.options ?? []).filter(({ name }) => flags[name] !== undefined);
  const typed = ({ name, value }: OptionSpec): string[] =>
    value ? formatFlag(name, flags[name] ?? '') : [`--${name}`];
  const deal = [
    ...(round ? [round.game.id] : []),
    ...given.flatMap(typed),
    ...formatFlag('seed', round?.seed ?? session.seed),
  ];
  const args = [
    ...(flags.load === undefined ? deal : formatFlag('load', flags.load)),
    ...(flags.json ? ['--json'] : []),
  ];

  const paths = [flags.load, ...given.map(({ name, fromFile }) => fromFile && flags[name])];
  const enclosures = paths.flatMap((path) => {
    const text =
      path === undefined ? undefined : readTextFile(world.files, path, LIMITS.boardFileBytes);
    return path !== undefined && text?.ok ? [{ path, lines: text.value.lines }] : [];
  });
  const recording = {
    path: flags.record ?? '',
    recordsPath: recordsPathOf(flags, world),
    args,
    enclosures,
  };
  return startRecording(recording, program, world.files);
}
