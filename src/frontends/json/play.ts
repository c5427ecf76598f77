import type { World } from '../../io/world.ts';
import { jsonLine } from '../../screen/render.ts';
import { runLine, type SessionRunner } from '../../session/runner.ts';
import { toPosition } from './position.ts';

/** One JSON object at the start, and one for each command. */
export async function playInJson(
  runner: SessionRunner,
  world: World,
  welcome: string,
): Promise<void> {
  const { input, output, stop } = world;
  const first = toPosition(runner.show());
  output.write(jsonLine({ ...first, message: `${welcome}\n${first.message}` }));
  while (runner.session().stage !== 'left') {
    const line = await input.readLine('');
    if (line === undefined) return;
    for await (const result of runLine(runner, line, stop)) {
      output.write(jsonLine(toPosition(result)));
      await output.drained();
    }
  }
}
