import { LIMITS } from '../base/limits.ts';
import type { Result } from '../base/result.ts';
import type { Option, Settings } from '../games/settings.ts';
import { readTextFile } from '../io/text-file.ts';
import type { World } from '../io/world.ts';
import type { Session } from '../repl/session.ts';
import { makeFlag } from '../script/command-line.ts';
import type { Program } from '../script/pretend.ts';
import { type Recorder, startRecording } from '../script/recorder.ts';
import { recordsPathOf } from './defaults.ts';

/** `--record`: pins down all that the command line left to the machine, and starts recording. */
export function recorderFor(
  flags: Settings,
  session: Session,
  world: World,
  program: Program,
): Result<Recorder> {
  const { round } = session;
  const given = (round?.game.options ?? []).filter(({ name }) => flags[name] !== undefined);
  const typed = ({ name, value }: Option): string[] =>
    value ? makeFlag(name, flags[name] ?? '') : [`--${name}`];
  const deal = [
    ...(round ? [round.game.id] : []),
    ...given.flatMap(typed),
    ...makeFlag('seed', round?.seed ?? session.seed),
  ];
  const args = [
    ...(flags.load === undefined ? deal : makeFlag('load', flags.load)),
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
