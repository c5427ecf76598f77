import { commandToPaste } from '../../src/base/shell-command.ts';

/** Seeds that one spelling gets through bash, cmd and PowerShell. ASCII, as a .bat file needs. */
export const SPELLED_SEEDS = [
  ...['k3fx9q', '007', '1e3', '0x10', '1kb', '1.10', '+1', '-1', '-a.b', '-a:b', '--', '-x y'],
  ...['two  words', "it's", 'a\\b', 'a,b', 'a;b', '{a,b}', '(a)', '@a', '#1'],
  ...['=a', 'a=b', '12/26'],
];

/** Seeds that some shell acts on, however they are quoted. */
export const UNSPELLED_SEEDS = [
  ...["it's on!", 'wow!', '%PATH%', '$HOME', '$(echo x)', '`echo x`', '“a”; echo b', 'a"b'],
  ...['a\\', 'a\\\\b', 'a&echo b', 'a|b', 'a>b', 'a^b', '/usr', 'a\u00a0b', '–x', 'a\tb'],
  ...['*', '?', '~', '[a]'],
];

export const commandFor = (seed) => commandToPaste(['memory'], { seed })[0];
