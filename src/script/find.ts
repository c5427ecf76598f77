import { join, sep } from 'node:path';
import picomatch from 'picomatch';
import { accept, type Result, refuse } from '../base/result.ts';
import { type Files, NO_SUCH_FILE } from '../io/files.ts';

const EXTENSION = '.transcript';

export interface Found {
  readonly path: string;
  /** Found in a folder, so it is a transcript and never a move list. */
  readonly searched: boolean;
}

export function isTranscriptName(path: string): boolean {
  return path.toLowerCase().endsWith(EXTENSION);
}

/** The files that these paths stand for, each once, in an order that is the same everywhere. */
export function findScripts(files: Files, paths: readonly string[]): Result<Found[]> {
  const found = new Map<string, Found>();
  for (const given of paths) {
    const named = files.kindOf(given) === 'missing' ? matching(files, given) : accept([given]);
    if (!named.ok) return named;
    for (const path of named.value) {
      const searched = files.kindOf(path) === 'folder';
      const inside = searched ? walk(files, path, Infinity) : accept([path]);
      if (!inside.ok) return inside;
      for (const file of inside.value) {
        const wanted = !searched || (isTranscriptName(file) && files.kindOf(file) !== 'folder');
        if (wanted) found.set(files.identify(file), { path: file, searched });
      }
    }
  }
  return found.size > 0
    ? accept([...found.values()])
    : refuse(`There is no *${EXTENSION} file in ${paths.join(' or ')}.`);
}

/** Expands a pattern that the shell left alone, as cmd always does. */
function matching(files: Files, given: string): Result<string[]> {
  const forward = (path: string): string => path.replaceAll(sep, '/');
  const { base, glob, isGlob } = picomatch.scan(given.replaceAll('\\', '/'));
  if (!isGlob || glob === '') return refuse(`Cannot read ${given}: ${NO_SUCH_FILE}.`);
  const root = base === '' ? '.' : base;
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const all = files.kindOf(root) === 'folder' ? walk(files, root, depth) : accept([]);
  if (!all.ok) return all;
  const fits = picomatch(glob);
  const prefix = join(root, 'x').length - 1;
  const paths = all.value.filter((path) => fits(forward(path.slice(prefix))));
  return paths.length > 0 ? accept(paths) : refuse(`No file matches ${given}.`);
}

/** All that lies in a folder, depth first. Hidden folders, node_modules and loops of links are left out. */
function walk(
  files: Files,
  folder: string,
  depth: number,
  seen = new Set<string>(),
): Result<string[]> {
  if (depth === 0 || seen.has(files.identify(folder))) return accept([]);
  seen.add(files.identify(folder));
  const names = files.list(folder);
  if (!names.ok) return refuse(`Cannot read ${folder}: ${names.reason}.`);
  const paths: string[] = [];
  for (const name of names.value.sort()) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const path = join(folder, name);
    const inside =
      files.kindOf(path) === 'folder' ? walk(files, path, depth - 1, seen) : accept([]);
    if (!inside.ok) return inside;
    for (const each of [path, ...inside.value]) paths.push(each);
  }
  return accept(paths);
}
