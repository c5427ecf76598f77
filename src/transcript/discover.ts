import { join, sep } from 'node:path';
import picomatch from 'picomatch';
import { err, ok, type Result } from '../base/result.ts';
import { type FileSystem, NO_SUCH_FILE } from '../io/file-system.ts';

const EXTENSION = '.transcript';

export interface ScriptFile {
  readonly path: string;
  /** Found in a folder, so it is a transcript and never a move list. */
  readonly inFolder: boolean;
}

export function isTranscriptName(path: string): boolean {
  return path.toLowerCase().endsWith(EXTENSION);
}

/** The files that these paths stand for, each once, in an order that is the same everywhere. */
export function findScripts(files: FileSystem, paths: readonly string[]): Result<ScriptFile[]> {
  const found = new Map<string, ScriptFile>();
  for (const given of paths) {
    if (given === '-') {
      found.set(given, { path: given, inFolder: false });
      continue;
    }
    const named = files.kindOf(given) === 'missing' ? expandPattern(files, given) : ok([given]);
    if (!named.ok) return named;
    for (const path of named.value) {
      const inFolder = files.kindOf(path) === 'folder';
      const inside = inFolder ? walk(files, path, Infinity) : ok([path]);
      if (!inside.ok) return inside;
      for (const file of inside.value) {
        const wanted = !inFolder || (isTranscriptName(file) && files.kindOf(file) !== 'folder');
        if (wanted) found.set(files.canonicalPath(file), { path: file, inFolder });
      }
    }
  }
  return found.size > 0
    ? ok([...found.values()])
    : err(`There is no *${EXTENSION} file in ${paths.join(' or ')}.`);
}

/** Expands a pattern that the shell left alone, as cmd always does. */
function expandPattern(files: FileSystem, given: string): Result<string[]> {
  const forward = (path: string): string => path.replaceAll(sep, '/');
  const { base, glob, isGlob } = picomatch.scan(given.replaceAll('\\', '/'));
  if (!isGlob || glob === '') return err(`Cannot read ${given}: ${NO_SUCH_FILE}.`);
  const root = base === '' ? '.' : base;
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const all = files.kindOf(root) === 'folder' ? walk(files, root, depth) : ok([]);
  if (!all.ok) return all;
  const fits = picomatch(glob);
  const prefix = join(root, 'x').length - 1;
  const paths = all.value.filter((path) => fits(forward(path.slice(prefix))));
  return paths.length > 0 ? ok(paths) : err(`No file matches ${given}.`);
}

/** All that lies in a folder, depth first. Hidden folders, node_modules and loops of links are left out. */
function walk(
  files: FileSystem,
  folder: string,
  depth: number,
  seen = new Set<string>(),
): Result<string[]> {
  if (depth === 0 || seen.has(files.canonicalPath(folder))) return ok([]);
  seen.add(files.canonicalPath(folder));
  const names = files.list(folder);
  if (!names.ok) return err(`Cannot read ${folder}: ${names.reason}.`);
  const paths: string[] = [];
  for (const name of names.value.sort()) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const path = join(folder, name);
    const inside = files.kindOf(path) === 'folder' ? walk(files, path, depth - 1, seen) : ok([]);
    if (!inside.ok) return inside;
    for (const each of [path, ...inside.value]) paths.push(each);
  }
  return ok(paths);
}
