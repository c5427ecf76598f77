// Commands that we print for someone to paste. We cannot know their shell, so each is spelled to
// mean the same in bash, zsh, cmd and PowerShell.
import { lazyRegExp } from './lazy-regexp.ts';

/** Matches a value that needs no quotes in any shell. */
const BARE = lazyRegExp`^[\p{L}\p{M}\p{N}_./:+-][\p{L}\p{M}\p{N}_./:=+-]*$`;
/**
 * Matches a value that is safe in double quotes, cmd's only kind. Some shell acts on each of
 * `" $ ! %`, a backtick and a curly double quote. PowerShell drops the quotes on the way through
 * npm's script, which exposes `* ? [ ~ & | < > ^`. A backslash is safe only before a letter or digit.
 */
const QUOTABLE = lazyRegExp`^(?:[\p{L}\p{M}\p{N}\p{So} _.,:;'’#@(){}/=+-]|\\(?=\w))+$`;

/**
 * The lines that give a `matchbox` command: its words, which are our own, and then its flags, with
 * `true` for a switch. A value that no spelling gets through every shell follows on a line of its own.
 */
export function commandToPaste(
  words: readonly string[],
  flags: Readonly<Record<string, string | true | undefined>> = {},
): string[] {
  const command = ['matchbox', ...words];
  const notes: string[] = [];
  for (const [name, value] of Object.entries(flags)) {
    if (value === undefined) continue;
    const spelled = value === true ? `--${name}` : spellFlag(name, value);
    if (spelled !== undefined) {
      command.push(spelled);
    } else if (name === 'seed') {
      notes.push(`Then type in the game: seed ${value}`);
    } else {
      command.push(`--${name} ${name.toUpperCase()}`);
      notes.push(`For ${name.toUpperCase()}, quoted as your shell needs: ${value}`);
    }
  }
  return [command.join(' '), ...notes];
}

/**
 * A flag and its value. A value that starts with a dash is joined with `=`, so it is not a flag.
 */
export function formatFlag(name: string, value: string): string[] {
  return value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
}

function spellFlag(name: string, value: string): string | undefined {
  // Git Bash rewrites an argument that starts with a slash as a Windows path.
  if (!QUOTABLE.test(value) || (name === 'seed' && value.startsWith('/'))) return undefined;
  return formatFlag(name, value)
    .map((word) => (BARE.test(word) ? word : `"${word}"`))
    .join(' ');
}
