// Builds dist/: the command, the library and its types. Each `import()` in the source becomes a
// file of its own, which is read only by a run that needs it.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'rolldown';
import { declarations } from './declarations.js';
import './kernel.js';

const BIN = 'matchbox.js';

/** Node starts CommonJS sooner than a module, and reads short ASCII text soonest. */
const COMMAND = {
  format: 'cjs',
  dynamicImportInCjs: false,
  minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
};

const chunks = [
  ...(await bundle('src/index.ts', {
    entryFileNames: 'index.mjs',
    chunkFileNames: 'library/[name]-[hash].mjs',
  })),
  ...(await bundle('src/workbench/solve/worker.ts', {
    ...COMMAND,
    entryFileNames: 'command/worker.js',
    codeSplitting: false,
  })),
  ...(await bundle('src/bin.ts', {
    ...COMMAND,
    entryFileNames: BIN,
    chunkFileNames: 'command/[name]-[hash].js',
    postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
  })),
];
const files = new Map([
  ['package.json', '{ "type": "commonjs" }\n'],
  ['LICENSES.txt', licences(chunks.flatMap(({ moduleIds }) => moduleIds))],
  ...declarations('types'),
  // The bin goes last, so that what it loads is there first.
  ...chunks
    .map(({ fileName, code }) => [fileName, code])
    .sort(([a], [b]) => (a === BIN) - (b === BIN)),
]);
for (const [name, text] of files) writeWhole(join('dist', name), text, name === BIN);
removeAllBut([...files.keys()]);

async function bundle(input, output) {
  const built = await build({
    input,
    platform: 'node',
    transform: { target: 'node20.19' },
    // yargs mentions `import.meta.resolve` in a feature that we do not use.
    checks: { emptyImportMeta: false },
    // An import that cannot be found is only a warning, but the result would not run.
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
    output: { comments: false, ...output },
    write: false,
  });
  return built.output;
}

/** The licence and notice of each package whose code is in a bundle. */
function licences(modules) {
  const folderOf = (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [];
  // The bundler's helpers have a zero byte and then their package, as in `\0rolldown/runtime.js`.
  const pathOf = (id) => resolve(id.replace('\0', 'node_modules/')).replaceAll('\\', '/');
  // AssemblyScript's allocator is compiled into the solver's kernel.
  const folders = [...modules, 'node_modules/assemblyscript'].map(pathOf).flatMap(folderOf);
  return [...new Set(folders)]
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json')));
      const texts = readdirSync(folder)
        .filter((entry) => /^(third-party-)?(licen[cs]e|notice)/i.test(entry))
        .map((file) => readFileSync(join(folder, file), 'utf8').trim());
      return `${name}\n\n${texts.join('\n\n') || license}\n`;
    })
    .join(`\n${'-'.repeat(72)}\n`);
}

/** Each file is put in place whole, so a running game or test never loads half of one. */
function writeWhole(path, text, executable) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text, { mode: executable ? 0o755 : 0o644 });
  renameSync(`${path}.${process.pid}`, path);
}

/** Removes what an earlier build left, but not what another is writing now. */
function removeAllBut(names) {
  const kept = new Set(names.flatMap((name) => [join(name), ...foldersOf(join(name))]));
  for (const name of readdirSync('dist', { recursive: true })) {
    if (!kept.has(name) && !/\.\d+$/.test(name))
      rmSync(join('dist', name), { recursive: true, force: true });
  }
}

function foldersOf(path) {
  return dirname(path) === '.' ? [] : [dirname(path), ...foldersOf(dirname(path))];
}
