import { runSync } from '../../base/task.ts';
import type { World } from '../../io/world.ts';
import { wrap } from '../../screen/layout.ts';
import { copyCode, render } from '../../screen/render.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { runLine, type SessionRunner } from '../../session/runner.ts';
import { findEvent } from '../../session/session.ts';
import { promptFor } from '../text/prompt.ts';
import { describeResult } from '../text/reply.ts';
import { describeCard } from '../text/share.ts';
import { createParLine } from './par-line.ts';
import { createPrinter, type LineDisplay } from './printer.ts';

const MAX_ECHO_LENGTH = 1000;

export function printWelcome({ output }: World, welcome: string): void {
  output.write(render([...wrap(welcome), ''], false));
}

/** The line REPL. Returns at the end of play, or when the player asks for the full screen. */
export async function playInLines(
  runner: SessionRunner,
  world: World,
  display: LineDisplay,
): Promise<'end' | 'switch'> {
  const { input, output } = world;
  const printer = createPrinter(output, display);
  const par = createParLine(input, display);
  printer.show(runner.show());

  while (!world.stop.aborted) {
    const prompt = promptFor(runner.session());
    const asked = prompt.pop() ?? '';
    const awaitsEnter = printer.finish([
      ...(await par.lines(runner.session(), world.stop)),
      ...prompt,
    ]);
    const answer = input.readLine(display.echoes ? asked : `${asked} `, () => completions(runner));
    await par.searchUntil(answer, runner.session(), prompt);
    const line = await answer;
    if (line === undefined) {
      output.write('\n\n');
      break;
    }
    const typed = line.ok ? line.value : '';
    if (display.echoes) output.write(`${echoOf(typed)}\n`);
    printer.answered(`${asked} ${typed}`);
    if (awaitsEnter && line.ok && typed.trim() === '') continue;

    for await (const result of runLine(runner, line, world.stop)) {
      if (findEvent(result, 'displayChosen')?.display === 'fullscreen') return 'switch';
      if (result.session.stage !== 'left') printer.show(result);
      const card = world.terminal && findEvent(result, 'shared')?.card;
      if (card)
        output.write(copyCode(describeCard(result.session, card, display.ascii), world.env.TERM));
      await output.drained();
    }
    if (runner.session().stage === 'left') {
      printer.flush();
      break;
    }
  }
  output.write(`${describeResult(runner.close()).message}\n`);
  return 'end';
}

/** The lines that Tab completes to, each naming a known player. */
function completions(runner: SessionRunner): string[] {
  const stats = runner.store && runSync(runner.store.records().read());
  const command = runner.session().stage === 'name' ? '' : 'name ';
  return stats?.players().map(({ name }) => command + name) ?? [];
}

/** Piped input is shown as a terminal would have shown it. */
function echoOf(typed: string): string {
  const shown = typed.length > MAX_ECHO_LENGTH ? `${typed.slice(0, MAX_ECHO_LENGTH)}...` : typed;
  return ` ${escapeControlCodes(shown.trimEnd())}`.trimEnd();
}
