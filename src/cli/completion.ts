import type { OptionSpec } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import { flagsOf, SCRIPT_FLAGS, SUBCOMMANDS, type Subcommand } from './flags.ts';

/** A script for bash or zsh. It holds its word lists, so a Tab never has to start Node. */
export function completionScript(): string[] {
  const dashed = (flags: readonly OptionSpec[]): string[] => flags.map(({ name }) => `--${name}`);
  const subcommands = Object.keys(SUBCOMMANDS) as Subcommand[];
  const first = [
    ...GAMES.map(({ id }) => id),
    ...subcommands,
    ...dashed([...flagsOf(undefined), ...SCRIPT_FLAGS]),
  ];
  const arm = (pattern: string, words: readonly string[]): string =>
    `    ${pattern}) words='${words.join(' ')}' ;;`;
  const word = (index: string): string => `"\${COMP_WORDS[${index}]}"`;
  return [
    'if [ -n "$ZSH_VERSION" ]; then',
    '  autoload -U +X compinit bashcompinit',
    '  type compdef >/dev/null || compinit',
    '  bashcompinit',
    'fi',
    '_matchbox() {',
    '  local words',
    `  case "$COMP_CWORD:"${word('1')} in`,
    arm('1:*', first),
    ...GAMES.map((game) =>
      arm(
        [game.id, ...(game.aliases ?? [])].map((name) => `*:${name}`).join('|'),
        dashed(flagsOf(game)),
      ),
    ),
    ...subcommands.map((name) => arm(`*:${name}`, dashed(flagsOf(name)))),
    arm('*', dashed([...flagsOf(undefined), ...SCRIPT_FLAGS])),
    '  esac',
    '  # After the first word, anything that is not an option is left to complete as a file.',
    `  case "$COMP_CWORD:"${word('COMP_CWORD')} in`,
    `    1:*|*:-*) COMPREPLY=($(compgen -W "$words" -- ${word('COMP_CWORD')})) ;;`,
    '    *) COMPREPLY=() ;;',
    '  esac',
    '}',
    'complete -o default -F _matchbox matchbox',
  ];
}
