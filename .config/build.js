// Bundles the program into dist/. A bundle starts twice as fast as the same modules loaded singly.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const OUT = process.argv[2] ?? 'dist';

/** yargs needs these only for its own help pages, which we do not use, and they are slow to load. */
const withoutYargsHelp = {
  name: 'without-yargs-help',
  setup(bundler) {
    bundler.onResolve({ filter: /^(cliui|string-width)$/ }, ({ path }) => ({
      path,
      namespace: 'left-out',
    }));
    bundler.onLoad({ filter: /./, namespace: 'left-out' }, () => ({
      contents: 'export default undefined',
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: { matchbox: 'src/main.ts', worker: 'src/cli/solve/worker.ts' },
  outdir: OUT,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  plugins: [withoutYargsHelp],
  write: false,
  logLevel: 'warning',
});

// Each file is put in place whole, so a running game or test never loads half of one.
mkdirSync(OUT, { recursive: true });
for (const { path, contents } of outputFiles) {
  writeFileSync(`${path}.${process.pid}`, contents, { mode: 0o755 });
  renameSync(`${path}.${process.pid}`, path);
}
