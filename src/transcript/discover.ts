// Finds the files that the paths after `--script` stand for.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { err, ok, type Refusal, type Result } from '../base/result.ts';
import { type FileSystem, NO_SUCH_FILE } from '../io/file-system.ts';

const EXTENSION = '.transcript';

export interface ScriptFile {
  readonly path: string;
  /** Found in a folder, so the file is a transcript and never a move list. */
  readonly inFolder: boolean;
}

export function isTranscriptName(path: string): boolean {
  return path.toLowerCase().endsWith(EXTENSION);
}

/** The files that these paths stand for, each once, in an order that is the same everywhere. */
export function findScripts(files: FileSystem, paths: readonly string[]): Result<ScriptFile[]> {
  const found = new Map<string, ScriptFile>();
  for (const given of paths) {
    const isPattern = given !== '-' && files.kindOf(given) === 'missing';
    const named = isPattern ? expandPattern(files, given) : ok([given]);
    if (!named.ok) return named;
    for (const path of named.value) {
      const inFolder = path !== '-' && files.kindOf(path) === 'folder';
      const inside = inFolder ? transcriptsIn(files, path) : ok([path]);
      if (!inside.ok) return inside;
      for (const file of inside.value) {
        const key = files.canonicalPath(file);
        if (!found.has(key)) found.set(key, { path: file, inFolder });
      }
    }
  }
  return found.size > 0
    ? ok([...found.values()])
    : err(`There is no *${EXTENSION} file in ${paths.join(' or ')}.`);
}

function transcriptsIn(files: FileSystem, folder: string): Result<string[]> {
  const all = glob(files, folder, '**');
  if (!all.ok) return all;
  return ok(all.value.filter((path) => isTranscriptName(path) && files.kindOf(path) !== 'folder'));
}

/** Expands a pattern that the shell left alone, as cmd always does. */
function expandPattern(files: FileSystem, given: string): Result<string[]> {
  if (!/[*?[{]/.test(given)) return err(`Cannot read ${given}: ${NO_SUCH_FILE}.`);
  // Leading folders that exist as written are taken literally, whatever characters they contain.
  const parts = given.split(/[/\\]/);
  const folderOf = (count: number): string => join([...parts.slice(0, count), '.'].join('/'));
  const named = parts.findLastIndex((_, count) => files.kindOf(folderOf(count)) === 'folder');
  const pattern = parts.slice(named).join('/');
  const paths = glob(files, folderOf(named), pattern);
  return paths.ok && paths.value.length === 0 ? err(`No file matches ${given}.`) : paths;
}

/** What matches in a folder, depth first, leaving out hidden names and node_modules. */
function glob(files: FileSystem, folder: string, pattern: string): Result<string[]> {
  const seen = new Set<string>();
  let refusal: Refusal | undefined;
  // On its own tinyglobby passes over a locked folder or a broken link, and so would hide tests.
  function readdirSync(path: string): object[] {
    const real = files.canonicalPath(path);
    const names = seen.has(real) || files.kindOf(path) === 'missing' ? ok([]) : files.list(path);
    seen.add(real);
    if (!names.ok) refusal ??= err(`Cannot read ${real}: ${names.reason}.`);
    return (names.ok ? names.value : []).map((name) => {
      const isFolder = files.kindOf(join(path, name)) === 'folder';
      return {
        name,
        isDirectory: () => isFolder,
        isFile: () => !isFolder,
        isSymbolicLink: () => false,
      };
    });
  }
  // Parentheses and the like are common in names, so they are never a pattern's syntax.
  const paths = globSync(pattern.replace(/[()|+@]|^!/g, '\\$&'), {
    cwd: files.canonicalPath(folder),
    ignore: '**/node_modules/**',
    onlyFiles: false,
    expandDirectories: false,
    fs: { readdirSync: readdirSync as never },
  });
  const sorted = paths.map((path) => path.replaceAll('/', '\0')).sort();
  return refusal ?? ok(sorted.map((path) => join(folder, ...path.split('\0'))));
}
