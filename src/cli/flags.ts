// The options that several commands share. Other options are in command-table.ts.
import type { OptionSpec } from '../games/options.ts';

export const JSON_FLAG: OptionSpec = {
  name: 'json',
  about: 'print one JSON object a line instead of text',
  audience: 'programs',
};
export const RECORDS_FLAG: OptionSpec = {
  name: 'records',
  value: 'FILE',
  about: 'the records file (else MATCHBOX_RECORDS, else records.txt)',
};

export const INTERACTIVE_FLAG: OptionSpec = {
  name: 'interactive',
  about: 'or -i: a person is typing into a pipe, as in older Git Bash',
};

/** The flags that go with every command. */
export const COMMON_FLAGS: readonly OptionSpec[] = [
  { name: 'color', about: 'use colour even in a pipe', audience: 'programs' },
  { name: 'no-color', about: 'use no colour' },
  { name: 'help', about: 'show this, or with a command its own help' },
  { name: 'version', about: 'show the version' },
];

export const PLAY_FLAGS: readonly OptionSpec[] = [
  { name: 'seed', value: 'TEXT', about: 'any word or number; the same seed gives the same deal' },
  {
    name: 'daily',
    about: "today's daily; with options, the date as the seed",
    audience: 'contests',
  },
  { name: 'name', value: 'NAME', about: 'the player (else MATCHBOX_NAME)' },
  RECORDS_FLAG,
  { name: 'load', value: 'FILE', about: 'go on with a saved game' },
  {
    name: 'record',
    value: 'FILE',
    about: 'also write what is played as a transcript',
    audience: 'tests',
  },
  JSON_FLAG,
  { name: 'strict', about: 'end with status 1 at the first refused command', audience: 'programs' },
  {
    name: 'no-assist',
    about: 'refuse all help, and withhold each seed until the end',
    audience: 'contests',
  },
  {
    name: 'secret',
    value: 'TEXT',
    about: 'with --no-assist: the same secret gives the same deals',
    audience: 'contests',
  },
  { name: 'no-records', about: 'read and write no records', audience: 'programs' },
  INTERACTIVE_FLAG,
  { name: 'fullscreen', about: 'play with mouse and arrow keys, in colour graphics' },
  { name: 'lines', about: 'play by typing, even if the full screen was used last' },
  { name: 'ascii', about: 'draw with ASCII characters only' },
  { name: 'no-animation', about: 'keep the full screen still' },
];

/** For a command that chooses the deal itself. */
export const OPENING_FLAGS = PLAY_FLAGS.filter(
  ({ name }) => !['daily', 'load', 'no-assist', 'secret'].includes(name),
);

export const PUZZLE_FLAG: OptionSpec = {
  name: 'puzzle',
  value: 'N',
  about: "puzzle N of this game's course",
};

export const SCRIPT_FLAGS: readonly OptionSpec[] = [
  {
    name: 'script',
    value: 'PATH...',
    about: 'check transcripts, or play a move list',
    audience: 'tests',
  },
  { name: 'update', about: 'rewrite the output in transcripts that differ', audience: 'tests' },
  { name: 'reporter', value: 'KIND', about: 'text, tap or junit', audience: 'tests' },
  {
    name: 'output',
    value: 'FILE',
    about: "write the reporter's report there, and text here",
    audience: 'tests',
  },
  { name: 'bail', about: 'stop at the first transcript that fails', audience: 'tests' },
];

/** The completion script runs `matchbox` with this and the words typed so far. */
export const COMPLETION_REQUEST = '--get-yargs-completions';
