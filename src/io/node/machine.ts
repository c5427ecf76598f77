import { mkdirSync, statSync, unlinkSync } from 'node:fs';
import { ok } from '../../base/result.ts';
import type { Machine } from '../world.ts';
import { attempt, expandHome } from './files.ts';

export function nodeMachine(): Machine {
  return {
    // The import fails for a user who has no home folder.
    dataFolder: () =>
      import('env-paths').then(
        ({ default: envPaths }) => envPaths('matchbox', { suffix: '' }).data,
        () => undefined,
      ),
    makeFolder: (path) =>
      attempt(() => ok(void mkdirSync(expandHome(path), { recursive: true, mode: 0o700 }))),
    remove: (path) => attempt(() => ok(unlinkSync(expandHome(path)))),
    versionOf(path) {
      const stats = attempt(() => ok(statSync(expandHome(path))));
      if (!stats.ok || !stats.value.isFile()) return undefined;
      const { dev, ino, size, mtimeMs, ctimeMs } = stats.value;
      return { bytes: size, id: [dev, ino, size, mtimeMs, ctimeMs].join(' ') };
    },
    processId: process.pid,
    isRunning: (id) => attempt(() => ok(process.kill(id, 0))).ok,
  };
}
