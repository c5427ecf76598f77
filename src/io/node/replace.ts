// Writing a whole file, so that no failure, kill or other process leaves half of one.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  linkSync,
  readdirSync,
  type Stats,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { deriveSeed } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { type FileChange, foldName, IS_A_FOLDER } from '../file-system.ts';
import {
  attempt,
  flushFolder,
  hasCode,
  NOT_ORDINARY,
  rename,
  resolveLinks,
  retrying,
  sleep,
  withFile,
  writeAll,
} from './system-calls.ts';

const MAX_UPDATE_TRIES = 100;
const OWNER_READS_AND_WRITES = 0o600;

/**
 * Whether renaming a new file over this one keeps its owner and links. Only root can set an owner.
 */
export function checkReplace(old: Stats): Result<void> {
  if (!old.isFile()) return err(old.isDirectory() ? IS_A_FOLDER : NOT_ORDINARY);
  if (old.nlink > 1) return err('it has another name, as a hard link');
  const user = process.geteuid?.() ?? 0;
  return user === 0 || user === old.uid ? ok(undefined) : err('it belongs to another user');
}

export function replace(path: string, bytes: Buffer): Result<void> {
  const target = resolveLinks(path);
  return withTempFile(target, (temp) => replaceFrom(temp, target, bytes));
}

/**
 * Replaces a file without a lock, which a killed process would leave held. Each process makes its
 * temporary file and removes the others' before it reads. So one that has been overtaken has
 * nothing left to rename, and starts again.
 */
export function update(path: string, change: FileChange): Result<void> {
  const target = resolveLinks(path);
  for (let tries = 0; tries < MAX_UPDATE_TRIES; tries++) {
    const started = performance.now();
    const result = withTempFile(target, (temp) => {
      removeOtherTempFiles(target, temp);
      const changed = change((bytes) => attempt(() => replaceFrom(temp, target, bytes)));
      return changed.ok || statSync(temp, { throwIfNoEntry: false }) ? changed : undefined;
    });
    // The file is replaced by now, so a failure to flush is no failure to write.
    if (result?.ok) attempt(() => ok(flushFolder(dirname(target))));
    if (result) return result;
    // Unequal pauses keep two processes from overtaking each other for ever.
    sleep(Math.random() * tries * (performance.now() - started));
  }
  return err('other programs keep changing it');
}

export function create(path: string, bytes: Buffer, like: string): Result<void> {
  const model = statSync(like);
  writeViaTempFile(
    path,
    bytes,
    (temp) => {
      try {
        linkSync(temp, path);
      } catch (error) {
        if (hasCode(error, ['EEXIST'])) throw error;
        // Some disks have no hard links. An empty file reserves the name there.
        withFile(path, 'wx', () => undefined);
        removingOnFailure(path, () => rename(temp, path));
      }
    },
    model,
  );
  return ok(removingOnFailure(path, () => flushFolder(dirname(path))));
}

/** Writes the bytes in full beside `path`, and only then lets `publish` put them in its place. */
export function writeViaTempFile(
  path: string,
  bytes: Buffer,
  publish: (temp: string) => void,
  model?: Stats,
): Result<void> {
  return withTempFile(
    path,
    (temp) => {
      fill(temp, bytes, model);
      return ok(publish(temp));
    },
    model?.mode,
  );
}

function replaceFrom(temp: string, target: string, bytes: Buffer): Result<void> {
  const old = statSync(target, { throwIfNoEntry: false });
  const allowed = old && checkReplace(old);
  if (allowed && !allowed.ok) return allowed;
  if (old) retrying(() => accessSync(target, constants.W_OK));
  fill(temp, bytes, old);
  return ok(rename(temp, target));
}

/** Writes a temporary file, and gives it the model's owner and permissions. */
function fill(temp: string, bytes: Buffer, model: Stats | undefined): void {
  withFile(temp, 'r+', (file) => writeAll(file, bytes));
  if (!model) return;
  // A network share may have no owners or modes, and a user may have left the file's group.
  attempt(() => ok(chownSync(temp, model.uid, model.gid)));
  attempt(() => ok(chmodSync(temp, model.mode)));
}

/** Runs `use` with an empty file beside `path`, which others can read no more than they can `path`. */
function withTempFile<T>(
  path: string,
  use: (temp: string) => T,
  mode = statSync(path, { throwIfNoEntry: false })?.mode,
): T {
  // Processes in different containers may have the same id.
  const unique = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  const temp = join(dirname(path), `${tempPrefix(path)}${unique}.tmp`);
  try {
    withFile(
      temp,
      'wx',
      () => undefined,
      mode === undefined ? mode : mode | OWNER_READS_AND_WRITES,
    );
    return use(temp);
  } finally {
    remove(temp);
  }
}

/** The name is hashed, since it may already be as long as a name can be. */
function tempPrefix(path: string): string {
  return `.matchbox-${deriveSeed(foldName(basename(path)))}-`;
}

function removeOtherTempFiles(target: string, own: string): void {
  const [folder, prefix] = [dirname(target), tempPrefix(target)];
  // A folder that can be written may still refuse to be listed.
  const names = attempt(() => ok(retrying(() => readdirSync(folder))));
  for (const name of names.ok ? names.value : [])
    if (name.startsWith(prefix) && name !== basename(own)) remove(join(folder, name));
}

function removingOnFailure(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    remove(path);
    throw error;
  }
}

function remove(path: string): void {
  attempt(() => ok(retrying(() => unlinkSync(path))));
}
