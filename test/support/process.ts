import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist', 'matchbox.js');
export const FIXTURES = join(ROOT, 'fixtures');
export const ON_WINDOWS = process.platform === 'win32';

/** Little of the real environment, so that a developer's own settings cannot change a result. */
const BARE_ENV = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  npm_config_update_notifier: 'false',
};

/** A new folder that lasts for one test, and the built program run in it. */
export function tempWorkspace(contents = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'matchbox-test-')));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(contents)) write(name, content);

  const settings = ({ env = {}, ...options }) => ({
    cwd,
    extendEnv: false,
    env: { ...BARE_ENV, MATCHBOX_HOME: path('.matchbox'), ...env },
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
  const split = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);
  return {
    cwd,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    bytes: (name) => readFileSync(path(name)),
    /** With no input given, standard input stays open. */
    matchbox: (args, input = undefined, options = {}) =>
      execa(process.execPath, [BIN, ...split(args)], settings({ input, ...options })),
    /** A bash script, in which `matchbox` is the built program. */
    bash: (script, options = {}) =>
      execa(
        'bash',
        ['--norc', '-c', `matchbox() { "$0" "$BIN" "$@"; }; ${script}`, process.execPath],
        settings({ ...options, env: { BIN, ...options.env } }),
      ),
  };
}

/** The environment in which the program first runs this CommonJS code. */
export function preloading(code) {
  const { path } = tempWorkspace({ 'preload.cjs': code });
  return { NODE_OPTIONS: `--require ${JSON.stringify(path('preload.cjs'))}` };
}

export const NOBODY = 65534;

/**
 * Root may do anything, so under root the program runs as nobody. It is root only while it loads
 * its own code, which may lie where nobody cannot read.
 */
export function unprivileged() {
  return preloading(`if (process.getuid() === 0) {
    const { _load: load } = require('module');
    let depth = 0;
    require('module')._load = (...args) => {
      if (depth++ === 0) process.seteuid(0);
      try { return load(...args); } finally { if (--depth === 0) process.seteuid(${NOBODY}); }
    };
  }`);
}

/** Collects a stream. `until` waits for text that has not been waited for before. */
export function watch(stream) {
  let text = '';
  let seen = 0;
  let check = () => undefined;
  stream.on('data', (more) => {
    text += more;
    check();
  });
  return {
    until: (wanted) =>
      new Promise((resolve) => {
        check = () => {
          const at = text.indexOf(wanted, seen);
          if (at < 0) return;
          const passed = text.slice(seen, at + wanted.length);
          seen = at + wanted.length;
          check = () => undefined;
          resolve(passed);
        };
        check();
      }),
  };
}
