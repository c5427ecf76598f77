// npm run bench [-- NAME [ARGUMENTS]]. docs/developers/benchmarks.md says what each one measures.
import { cpus } from 'node:os';

const USUAL = [
  'start',
  'script',
  'records',
  'home',
  'verify',
  'library',
  'levels',
  'coach',
  'colourcode',
  'ladder',
  'rated',
  'memory',
  'fullscreen',
];
/** These take minutes, and some need files from outside the project. */
const BY_NAME_ONLY = ['par', 'samegame', 'methods', 'pipe', 'advice'];

// Extra certificates are read at every start of Node, which would flatter each ratio to it.
delete process.env.NODE_EXTRA_CA_CERTS;

const [name, ...args] = process.argv.slice(2);
if (name !== undefined && ![...USUAL, ...BY_NAME_ONLY].includes(name)) {
  console.error(
    `There is no benchmark '${name}'. There are: ${[...USUAL, ...BY_NAME_ONLY].join(', ')}.`,
  );
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const chosen of name === undefined ? USUAL : [name]) {
  console.log(`\n${chosen}`);
  await (await import(`./${chosen}.ts`)).run(args);
}
