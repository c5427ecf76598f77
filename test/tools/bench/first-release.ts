import { join } from 'node:path';
import { execa } from 'execa';
import { BIN, inScratch } from './measure.ts';

const COMMIT = '5055ceb';

/** Builds the first release from this repository's history, and gives `use` its folder. */
export function withFirstRelease(use) {
  return inScratch(async (cwd) => {
    const root = join(BIN, '..', '..');
    await execa('git', ['archive', '--output', join(cwd, 'source.tar'), COMMIT], { cwd: root });
    await execa('tar', ['-xf', 'source.tar'], { cwd });
    const quiet = ['--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund'];
    await execa('npm', ['ci', '--include=dev', ...quiet], { cwd });
    await execa('npm', ['run', 'build'], { cwd });
    return use(cwd);
  });
}
