import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

/** Where the tools keep what they download. git ignores it. */
const DOWNLOADS = fileURLToPath(new URL('../../.downloads', import.meta.url));

/** The folder of conda-forge's newest Node of a version such as `22`. It is fetched once. */
export async function installNode(version, platform = undefined) {
  const folder = join(DOWNLOADS, ['node', version, platform].filter(Boolean).join('-'));
  if (existsSync(join(folder, 'conda-meta', 'history'))) return folder;
  console.error(`Fetching Node ${version} into ${folder}`);
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge'];
  if (platform) args.push('--platform', platform);
  await runTool(
    'micromamba',
    [...args, `nodejs=${version}`],
    'Install it as mamba.readthedocs.io describes.',
  );
  return folder;
}

/** Runs a program that the project does not install, and says how to get it if it is missing. */
export async function runTool(program, args, advice) {
  try {
    return await execa(program, args);
  } catch (error) {
    throw error.code === 'ENOENT' ? new Error(`This needs ${program}. ${advice}`) : error;
  }
}
