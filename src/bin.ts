// The `matchbox` command.

import { main, reportCrash } from './cli/main.ts';
import { finalExitCode } from './io/exit-code.ts';
import { nodeWorld } from './io/node/world.ts';

/** After a signal, how long a slow reader may hold up the exit, in milliseconds. */
const GRACE = 200;

const world = nodeWorld(new URL('command/worker.js', import.meta.url));
process.on('uncaughtException', (error) => process.exit(reportCrash(world, error)));

// Node is left to end by itself, because `process.exit` would cut off piped output.
main(process.argv.slice(2), world).then((status) => {
  process.exitCode = status;
  const hurry = (): void => {
    process.exitCode = finalExitCode(world, status);
    setTimeout(() => process.exit(), GRACE).unref();
  };
  if (world.stop.aborted) hurry();
  else world.stop.addEventListener('abort', hurry);
});
