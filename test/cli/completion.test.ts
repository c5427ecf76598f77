import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/command-table.ts';
import { COMPLETION_REQUEST } from '../../src/cli/flags.ts';
import { runInMemory } from '../support/in-memory.ts';
import { BIN, ON_WINDOWS, tempWorkspace } from '../support/process.ts';

async function complete(line) {
  const { out } = await runInMemory([COMPLETION_REQUEST, 'matchbox', ...line.split(' ')]);
  return out.split('\n').filter(Boolean);
}

test.each(COMMANDS)('Tab offers $name, and then its options', async ({ name, options }) => {
  expect(await complete(name.slice(0, 2))).toContain(name);
  expect(await complete(`${name} --`)).toEqual(
    expect.arrayContaining(options.map((option) => `--${option.name}`)),
  );
});

test.each([
  ['memory --sk', ['--skill']],
  ['gridmatch --sk', []],
  ['--seed 7 memory --no-an', ['--no-animation']],
  ['memory --json --js', []],
  ['--script tests --upd', ['--update']],
  ['completion z', ['zsh']],
  ['solve ', []],
  ['--load ', []],
  ['--script a ', []],
])('Tab after `matchbox %s` offers %j', async (line, words) => {
  expect(await complete(line)).toEqual(words);
});

const hasZsh = spawnSync('zsh', ['--version']).status === 0;

test
  .skipIf(ON_WINDOWS)
  .each([['bash', '/bin/bash'], ['bash', '/bin/zsh'], ...(hasZsh ? [['zsh -f', '/bin/zsh']] : [])])(
  'the script works in %s with SHELL=%s',
  async (shell, SHELL) => {
    const { bash, cwd } = tempWorkspace({
      ask: `matchbox() { "$NODE" "$BIN" "$@"; }
      eval "$(matchbox completion)"
      if [ -n "$ZSH_VERSION" ]; then echo $_comps[matchbox]; emulate ksh; else complete -p matchbox; fi
      ask() { COMP_WORDS=(matchbox "$@"); COMP_CWORD=$#; _matchbox; echo "\${COMPREPLY[*]}"; }
      ask gr; ask solve --thr; ask solve ''`,
    });
    const { all } = await bash(`${shell} ask`, {
      all: true,
      env: { HOME: cwd, SHELL, NODE: process.execPath, BIN },
    });
    expect(all).toMatch(/^.* _matchbox.*\ngridmatch\n--threads\n\n$/);
  },
);
