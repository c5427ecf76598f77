// Runs Windows's own node.exe and cmd under Wine, with the packed program installed by its npm.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { installNode, runTool } from '../tools/conda.ts';
import { ROOT } from './process.ts';
import { openConsole } from './wine-console.ts';

const WINE_ADVICE = 'On Debian or Ubuntu: apt-get install wine wine64';

/** Wine shows the whole file system as drive Z. */
const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

export async function startWindows() {
  await runTool('wine', ['--version'], WINE_ADVICE);
  const node = await installNode('22', 'win-64');
  const scratch = mkdtempSync(join(tmpdir(), 'matchbox-wine-'));
  const global = join(scratch, 'Program Files');
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    LANG: 'C.UTF-8',
    WINEPREFIX: join(scratch, 'prefix'),
    WINEPATH: [node, global].map(windowsPath).join(';'),
    WINEDEBUG: '-all',
    // Else Wine offers to download .NET and a browser.
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  // Wine's server outlives a command and would hold a pipe open.
  const wine = (args, cwd = scratch) =>
    execa('wine', args, { cwd, env, extendEnv: false, stdio: 'ignore' });

  /** Runs a line in cmd. A Unix pipe cannot be node.exe's stream, so the results come in files. */
  async function cmd(line, cwd) {
    const results = mkdtempSync(join(scratch, 'run-'));
    const file = (name) => `"${windowsPath(join(results, name))}"`;
    const write = (name, ...lines) =>
      writeFileSync(join(results, name), ['@echo off', ...lines, ''].join('\r\n'));
    write('line.bat', line);
    write(
      'run.bat',
      `cmd /c ${file('line.bat')} < NUL > ${file('out')} 2> ${file('err')}`,
      `> ${file('status')} echo %errorlevel%`,
    );
    await wine(['cmd', '/c', windowsPath(join(results, 'run.bat'))], cwd).catch(() => undefined);
    const [out, err, status] = ['out', 'err', 'status'].map((name) =>
      readFileSync(join(results, name), 'utf8'),
    );
    return { out, err, status: Number.parseInt(status, 10) };
  }

  await wine(['wineboot', '--init']);
  // Node refuses to start on the older Windows that Wine claims to be.
  await wine(['reg', 'add', 'HKCU\\Software\\Wine', '/v', 'Version', '/d', 'win10', '/f']);

  const pack = ['pack', '--silent', '--pack-destination', scratch];
  const tarball = (await execa('npm', pack, { cwd: ROOT })).stdout.trim();
  mkdirSync(global);
  const npm = windowsPath(join(node, 'node_modules/npm/bin/npm-cli.js'));
  const install = await cmd(
    `node "${npm}" install --global --offline --prefix "${windowsPath(global)}" .\\${tarball}`,
    scratch,
  );
  if (install.status !== 0) throw new Error(`npm could not install ${tarball}:\n${install.err}`);

  // npm's matchbox.cmd jumps to a missing label and relies on cmd to finish the line. Wine's stops.
  const shim = join(global, 'matchbox.cmd');
  writeFileSync(shim, readFileSync(shim, 'utf8').replace(/^endLocal & goto .*%COMSPEC% & /m, ''));

  async function stop() {
    await execa('wineserver', ['--wait'], { env, extendEnv: false });
    rmSync(scratch, { recursive: true, force: true });
  }
  const consoleIn = (cwd) =>
    openConsole(cwd, { ...env, MATCHBOX_HOME: windowsPath(join(cwd, '.matchbox')) });
  return { cmd, consoleIn, stop };
}
