import { createRequire } from 'node:module';
import type Papa from 'papaparse';

const require = createRequire(import.meta.url);

/**
 * Few records files need papaparse, so it is loaded on first use. `import()` would make every
 * reader asynchronous. package.json maps the name, and the build points it at a bundled copy.
 */
export function papaparse(): typeof Papa {
  return require('#papaparse');
}
