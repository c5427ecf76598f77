import { printError, type StopReason, type World } from './world.ts';

export const EXIT_CODE = { ok: 0, failed: 1, usage: 2 } as const;

/** A shell reports a death by signal as 128 plus the signal's number. */
const STOPPED: Readonly<Record<StopReason, number | undefined>> = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
  'output failed': EXIT_CODE.failed,
  'output closed': undefined,
};

/** The status to exit with, given that the program may have been stopped. */
export function finalExitCode({ stop }: World, status: number): number {
  return (stop.aborted ? STOPPED[stop.reason as StopReason] : undefined) ?? status;
}

/** Reports wrong usage or an unusable input file. */
export function usageError(world: World, reason: string): number {
  printError(world, reason);
  return EXIT_CODE.usage;
}

/** Reports something that went wrong although it was rightly asked for. */
export function runtimeError(world: World, reason: string): number {
  printError(world, reason);
  return EXIT_CODE.failed;
}
