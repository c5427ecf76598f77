// Compiles the solver's kernel to WebAssembly. It and the network's weights are wrapped in modules
// that any tool can import.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { compile, OPTIONS } from './assemblyscript.js';

const SOLVER = 'src/solver';

const sources = readdirSync(`${SOLVER}/kernel`).sort();
await wrap(
  'kernel',
  [OPTIONS.join(' '), ...sources.map((name) => readFileSync(`${SOLVER}/kernel/${name}`))],
  () => compile(`${SOLVER}/kernel/index.ts`),
);
const weights = readFileSync(`${SOLVER}/network.bin`);
await wrap('network', [weights], () => weights);

/** The compiler takes seconds, so a module is made only when its inputs have changed. */
async function wrap(name, inputs, makeBytes) {
  const out = `${SOLVER}/${name}.built.ts`;
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input);
  const heading = `// Built by .config/kernel.js from sources ${hash.digest('hex').slice(0, 16)}.\n`;
  if (existsSync(out) && readFileSync(out, 'utf8').startsWith(heading)) return;

  const base64 = (await makeBytes()).toString('base64');
  const text = `${heading}export const ${name.toUpperCase()}: string = '${base64}';\n`;
  writeFileSync(`${out}.${process.pid}`, text);
  renameSync(`${out}.${process.pid}`, out);
}
