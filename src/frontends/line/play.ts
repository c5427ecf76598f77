import type { World } from '../../io/world.ts';
import { wrap } from '../../screen/layout.ts';
import { render } from '../../screen/render.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import type { SessionRunner, Turn } from '../../session/runner.ts';
import { promptFor } from '../text/prompt.ts';
import { createPrinter } from './printer.ts';

const MAX_ECHO_LENGTH = 1000;

export function printWelcome({ output }: World, welcome: string): void {
  output.write(render([...wrap(welcome), ''], false));
}

/** The line REPL, from a first turn. It returns at the end of play, or with a wish for the full screen. */
export async function playInLines(
  host: SessionRunner,
  world: World,
  first: Turn,
  colour: boolean,
): Promise<'end' | 'switch'> {
  const { input, output } = world;
  const printer = createPrinter(output, colour, world.terminal);
  printer.show(first);

  while (!world.stop.aborted) {
    const prompt = promptFor(host.session());
    const asked = prompt.pop() ?? '';
    printer.finish(prompt);
    const line = await input.readLine(asked);
    if (line === undefined) {
      output.write('\n\n');
      break;
    }
    const typed = line.ok ? line.value : '';
    if (!input.isTerminal) output.write(`${echoOf(typed)}\n`);
    printer.answered(`${asked} ${typed}`);

    for await (const turn of host.submit(line)) {
      if (turn.fullscreen) return 'switch';
      if (turn.session.stage !== 'left') printer.show(turn);
      await output.drained();
    }
    if (host.session().stage === 'left') {
      printer.flush();
      break;
    }
  }
  output.write(`${host.close().reply.message}\n`);
  return 'end';
}

/** Piped input is shown as a terminal would have shown it. */
function echoOf(typed: string): string {
  const shown = typed.length > MAX_ECHO_LENGTH ? `${typed.slice(0, MAX_ECHO_LENGTH)}...` : typed;
  return ` ${escapeControlCodes(shown.trimEnd())}`.trimEnd();
}
