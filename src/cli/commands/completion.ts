import { quote } from '../../base/format.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import type { World } from '../../io/world.ts';
import type { ParsedArguments } from '../command.ts';
import { COMPLETION_REQUEST } from '../flags.ts';

/**
 * Passes the typed words to ../completion.ts. yargs's own scripts go by $SHELL, which need not
 * be the shell that is running, and need a newer bash than macOS has.
 */
const SHELL_SCRIPT = `if [ -n "$ZSH_VERSION" ]; then
  autoload -U +X compinit bashcompinit
  type compdef >/dev/null || compinit
  bashcompinit
fi
_matchbox() {
  COMPREPLY=($(matchbox ${COMPLETION_REQUEST} "\${COMP_WORDS[@]:0:$COMP_CWORD}" "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _matchbox matchbox
`;

/** `matchbox completion`. One script serves bash and zsh. */
export async function printScript({ operands }: ParsedArguments, world: World): Promise<number> {
  const other = operands.find((shell) => !/^(bash|zsh)$/i.test(shell));
  if (other) return usageError(world, `There is completion for bash and zsh, not ${quote(other)}.`);
  world.output.write(SHELL_SCRIPT);
  return EXIT_CODE.ok;
}
