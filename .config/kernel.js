// Compiles the solver's kernel to WebAssembly, and wraps it in a module that any tool can import.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const SOURCE = 'src/games/gridmatch/solver/kernel';
const OUT = 'src/games/gridmatch/solver/kernel.built.ts';
const OPTIONS = [
  ['-O3', '--noAssert'],
  ['--enable', 'simd'],
  ['--runtime', 'stub'],
  ['--use', 'abort='],
  // It warns of vectors passed to the host, but ours pass only between the kernel's own files.
  ['--disableWarning', '112'],
].flat();

const hash = createHash('sha256').update(OPTIONS.join(' '));
for (const name of readdirSync(SOURCE).sort()) hash.update(readFileSync(`${SOURCE}/${name}`));
const heading = `// Built by .config/kernel.js from sources ${hash.digest('hex').slice(0, 16)}.\n`;

// The compiler takes seconds, so it runs only when the kernel has changed.
if (!existsSync(OUT) || !readFileSync(OUT, 'utf8').startsWith(heading)) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error } = await main([`${SOURCE}/index.ts`, '--outFile', 'kernel.wasm', ...OPTIONS], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw error;
  const text = `${heading}export const KERNEL: string = '${binary.toString('base64')}';\n`;
  writeFileSync(`${OUT}.${process.pid}`, text);
  renameSync(`${OUT}.${process.pid}`, OUT);
}
