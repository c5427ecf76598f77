// The library's type declarations: tsc's, less those that the public types never mention.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';

const TSC = ['node_modules/typescript/bin/tsc', '--noEmit', 'false', '--noCheck', '--rootDir', '.'];
const RELATIVE_IMPORT = /(?<=(?:from |import\(?\s?)['"])(\.[^'"]*)\.ts(?=['"])/g;

/** Pairs of a path under `folder` and its text. They are .d.mts because dist/ is CommonJS. */
export function declarations(folder) {
  const scratch = mkdtempSync(join(tmpdir(), 'matchbox-types-'));
  try {
    const emit = ['--declaration', '--stripInternal', '--emitDeclarationOnly', '--outDir', scratch];
    execFileSync(process.execPath, [...TSC, ...emit], { stdio: ['ignore', 2, 2] });
    const files = [];
    const reached = new Set(['index']);
    for (const name of reached) {
      const text = readFileSync(join(scratch, 'src', `${name}.d.ts`), 'utf8');
      for (const [, path] of text.matchAll(RELATIVE_IMPORT))
        reached.add(posix.join(posix.dirname(name), path));
      files.push([`${folder}/${name}.d.mts`, text.replace(RELATIVE_IMPORT, '$1.mjs')]);
    }
    return files;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
