import { fault, run } from './cli/run.ts';
import { statusAfter } from './cli/status.ts';
import { realWorld } from './io/node/world.ts';

/** After a signal, how long a slow reader may hold up the exit, in milliseconds. */
const GRACE = 200;

const world = realWorld(new URL('worker.js', import.meta.url));
process.on('uncaughtException', (error) => process.exit(fault(world, error)));

// Node is left to end by itself, because `process.exit` would cut off piped output.
run(process.argv.slice(2), world).then((status) => {
  process.exitCode = status;
  const hurry = (): void => {
    process.exitCode = statusAfter(world, status);
    setTimeout(() => process.exit(), GRACE).unref();
  };
  if (world.stop.aborted) hurry();
  else world.stop.addEventListener('abort', hurry);
});
