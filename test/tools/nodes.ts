// npm run test:nodes [-- VERSION...]: runs the one build in dist/ on each supported Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { BIN, inScratch } from './bench/measure.ts';
import { installNode } from './conda.ts';

/** 22.12 is the oldest 22 that `engines` allows. A shorter version means the newest of its line. */
const VERSIONS = ['20.19', '20.20.1', '22.12', '22', '24'];
const FIXTURES = fileURLToPath(new URL('../../fixtures', import.meta.url));
const LIBRARY = new URL('../../dist/index.mjs', import.meta.url);

/** Throws at the first thing that fails. Returns the summary of the transcripts. */
async function check(node, cwd) {
  const run = async (args, input = '') => {
    const { stdout, stderr } = await execa(node, args, { cwd, input, env: {}, extendEnv: false });
    assert.equal(stderr, '');
    return stdout;
  };
  const matchbox = (line, input) => run([BIN, ...line.split(' ')], input);

  assert.match(
    await matchbox('gridmatch --size 4x5 --symbols 3 --seed 1', 'a0 c4 d1 c3'),
    /5 squares left, against a par of 0/,
  );
  assert.match(readFileSync(join(cwd, 'records.txt'), 'utf8'), /\tgridmatch\t.*\tlost\t4\t/);
  assert.match(await matchbox('solve - --threads 2 --json', '@@@\n\n##@\n'), /"left":0.*"left":3/s);
  assert.match(await matchbox('--help'), /Examples:/);
  const bot = `import { solve } from '${LIBRARY}'; console.log(solve('@@@').moves[0]);`;
  assert.equal(await run(['--input-type=module', '--eval', bot]), 'a0');
  return run([BIN, '--script', FIXTURES]);
}

for (const version of process.argv.length > 2 ? process.argv.slice(2) : VERSIONS) {
  try {
    const folder = await installNode(version);
    const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node');
    const { stdout: exact } = await execa(node, ['--version']);
    console.log(`Node ${exact}: ${await inScratch((cwd) => check(node, cwd))}`);
  } catch (error) {
    console.error(`Node ${version} failed: ${error.message}`);
    process.exitCode = 1;
  }
}
