// Builds dist/: the bin, the solver's worker and the library, each a single bundle.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import './kernel.js';

const scratch = mkdtempSync(join(tmpdir(), 'matchbox-build-'));
const bundled = new Set();
try {
  await buildLibrary();
  await buildBin();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function buildLibrary() {
  const banner = {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  };
  publish('index.mjs', await bundle('src/index.ts', { format: 'esm', banner }));

  // The public types rest on these two files alone.
  const typed = ['src/index.ts', 'src/session/json-keys.ts'];
  const flags = [
    '--ignoreConfig',
    '--declaration',
    '--emitDeclarationOnly',
    '--noCheck',
    '--noResolve',
  ];
  execFileSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...typed, ...flags, '--outDir', scratch],
    { stdio: ['ignore', 2, 2] },
  );
  publish('index.d.mts', readFileSync(join(scratch, 'index.d.ts')));
  publish('session/json-keys.d.ts', readFileSync(join(scratch, 'session/json-keys.d.ts')));
}

/** As CommonJS, which Node starts sooner than it does a module. */
async function buildBin() {
  publish('package.json', '{ "type": "commonjs" }\n');
  publish('worker.js', await bundle('src/cli/solve/worker.ts', { format: 'cjs' }));
  const body = await bundle('src/main.ts', {
    format: 'cjs',
    define: { 'import.meta.url': 'ownUrl' },
    supported: { 'dynamic-import': false },
  });
  const cache = `${createHash('sha256').update(body).digest('hex').slice(0, 12)}.bytecode`;
  publish('program.js', `(function (require, ownUrl) {${body}})\n// ${cache}\n`);
  publish('LICENSES.txt', licences());
  publish('matchbox.js', readFileSync('.config/launcher.cjs'), 0o755);
  for (const name of readdirSync('dist'))
    if (name.endsWith('.bytecode')) rmSync(join('dist', name), { force: true });
  publish(cache, bytecode());
}

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    legalComments: 'none',
    write: false,
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  for (const input of Object.keys(metafile.inputs))
    bundled.add(/^.*node_modules\/[^/]+/.exec(input)?.[0]);
  return outputFiles[0].text;
}

/** V8 compiles a function when it is first called, so a few moves are played before the bytecode is taken. */
function bytecode() {
  const saved = join(scratch, 'bytecode');
  const keeper = join(scratch, 'keeper.cjs');
  writeFileSync(
    keeper,
    `const { script } = require(${JSON.stringify(resolve('dist/matchbox.js'))});
    process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(saved)}, script.createCachedData()));`,
  );
  const input = 'a0 h0\nmenu 2 2\n1\nmenu 3\na0 a1\nmenu 1\nrecords\nx\n';
  execFileSync(process.execPath, [keeper, 'gridmatch', '--seed', '1', '--records', 'records.txt'], {
    cwd: scratch,
    input,
    // A change that makes the program loop must fail the build, not hang it.
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  return readFileSync(saved);
}

/** The licence of each package whose code is in a bundle. */
function licences() {
  const folders = [...bundled].filter((folder) => folder !== undefined).sort();
  return folders
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const text = file
        ? readFileSync(join(folder, file), 'utf8')
        : JSON.parse(readFileSync(join(folder, 'package.json'))).license;
      return `${basename(folder)}\n\n${text.trim()}\n`;
    })
    .join(`\n${'-'.repeat(72)}\n`);
}

/** Each file is put in place whole, so a running game or test never loads half of one. */
function publish(name, contents, mode = 0o644) {
  const path = join('dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents, { mode });
  renameSync(`${path}.${process.pid}`, path);
}
