// Modules that the command loads when one of their functions is first called, not as it starts.
// The source imports them as usual, so their callers stay synchronous, and the tests and the
// library see plain modules. Importing anything but a function from one is a build error.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Each takes with it whatever only it imports. */
const DEFERRED = [
  'base/closest-match.ts',
  'cli/flag-parser.ts',
  'cli/resume-session.ts',
  'frontends/json/play.ts',
  'frontends/text/course-refusals.ts',
  'frontends/text/daily.ts',
  'frontends/text/help.ts',
  'frontends/text/home.ts',
  'frontends/text/records.ts',
  'frontends/text/review.ts',
  'frontends/text/share.ts',
  'frontends/text/stars.ts',
  'games/colourcode/analysis.ts',
  'games/colourcode/review/scene.ts',
  'games/colourcode/review/text.ts',
  'games/colourcode/review/verdicts.ts',
  'games/colourcode/review/view.ts',
  'games/colourcode/scene/scene.ts',
  'games/colourcode/window-view.ts',
  'games/gridmatch/analysis.ts',
  'games/gridmatch/board-file.ts',
  'games/gridmatch/board-file/text.ts',
  'games/gridmatch/clearable.ts',
  'games/gridmatch/levels/deal.ts',
  'games/gridmatch/review/scene.ts',
  'games/gridmatch/review/verdicts.ts',
  'games/gridmatch/review/view.ts',
  'games/gridmatch/scene/scene.ts',
  'games/gridmatch/solver/solve.ts',
  'games/memory/analysis.ts',
  'games/memory/scene/scene.ts',
  'games/memory/turn.ts',
  'session/commands/course.ts',
  'session/commands/daily.ts',
  'session/commands/onward.ts',
  'session/commands/resume.ts',
  'session/commands/review.ts',
  'session/menu-choice.ts',
  'session/replay.ts',
  'store/records/papaparse.ts',
].map((path) => resolve('src', path));

const STAND_IN = '\0deferred:';

/** How the bundler writes `importNow(import(...))` in CommonJS. */
const IMPORT_NOW =
  /importNow\(Promise\.resolve\(\)\.then\(\(\) => (require\("[^"]+"\))\)(?:\.then\(\(n\) => n(\.\w+)\))?\)/g;

/** Gives importers a stand-in. Its `import()` makes the module a file, and then becomes `require`. */
export const deferModules = {
  name: 'defer-modules',
  resolveId(source, importer, { kind }) {
    if (!importer || kind !== 'import-statement') return null;
    const path = resolve(importer, '..', source);
    return DEFERRED.includes(path) ? STAND_IN + path : null;
  },
  load: (id) => (id.startsWith(STAND_IN) ? standInFor(id.slice(STAND_IN.length)) : null),
  renderChunk(code) {
    const written = code.replace(IMPORT_NOW, '$1$2');
    const [left] = /importNow.*/.exec(written) ?? [];
    if (left) this.error(`The bundler has written an import in an unknown way: ${left}`);
    return written;
  },
};

function standInFor(path) {
  const functions = readFileSync(path, 'utf8').matchAll(/^export (?:async )?function\*? (\w+)/gm);
  return [
    'let $loaded;',
    `const $load = () => ($loaded ??= importNow(import(${JSON.stringify(path)})));`,
    ...[...functions].map(
      ([, name]) => `export const ${name} = (...all) => $load().${name}(...all);`,
    ),
  ].join('\n');
}
