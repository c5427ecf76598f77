// The commands that we print, in real shells. cmd.wine.ts runs them in cmd.
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { jsonReplies } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace } from '../support/process.ts';
import { commandFor, SPELLED_SEEDS, UNSPELLED_SEEDS } from '../support/shells.ts';

const SEEDS = [...SPELLED_SEEDS, 'it’s', 'Zoë', '李雷 ★'];
const COMMANDS = SEEDS.map(commandFor).join('\n');
const PRINT_SEED = `[ "$2" = --seed ] && seed=$3 || seed=\${2#--seed=}; printf '%s\\n' "$seed"`;
const HAS_POWERSHELL = !(await execa('pwsh', ['-Version'], { reject: false })).failed;

test.skipIf(ON_WINDOWS)('bash passes each seed on as it is', async () => {
  const { bash } = tempWorkspace({ 'seed.sh': PRINT_SEED });
  const { stdout } = await bash(`matchbox() { sh seed.sh "$@"; }\n${COMMANDS}`);
  expect(stdout).toBe(`${SEEDS.join('\n')}\n`);
});

// npm installs `matchbox` for PowerShell as a script that passes `$args` on, as this function does.
test.runIf(HAS_POWERSHELL && !ON_WINDOWS)('so does PowerShell', async () => {
  const { cwd } = tempWorkspace({
    'seed.sh': PRINT_SEED,
    'paste.ps1': `function matchbox { & sh seed.sh $args }\n${COMMANDS}`,
  });
  const { stdout } = await execa('pwsh', ['-NoProfile', '-File', 'paste.ps1'], { cwd });
  expect(stdout.split(/\r?\n/)).toEqual(SEEDS);
});

test.each(UNSPELLED_SEEDS)('the seed %j is shared apart, and deals the same game', async (seed) => {
  const played = await jsonReplies(
    ['gridmatch', '--size', '4x5', '--seed', seed],
    ['solve', 'share'],
  );
  const [command, note] = played.at(-1).message.split('\n').slice(-2);
  expect([command, note]).toEqual([
    'matchbox gridmatch --size 4x5',
    `Then type in the game: seed ${seed}`,
  ]);
  const [, dealt] = await jsonReplies('gridmatch --size 4x5', [`seed ${seed}`]);
  expect(dealt).toMatchObject({ seed, state: played[0].state });
});
