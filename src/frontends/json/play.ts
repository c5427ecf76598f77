import type { World } from '../../io/world.ts';
import { jsonLine } from '../../screen/render.ts';
import type { SessionRunner, Turn } from '../../session/runner.ts';
import { toPosition } from '../../session/snapshot.ts';

/** One JSON object at the start, and one for each command. */
export async function playInJson(host: SessionRunner, world: World, first: Turn): Promise<void> {
  const print = (turn: Turn): void => world.output.write(jsonLine(toPosition(turn)));
  print(first);
  while (host.session().stage !== 'left') {
    const line = await world.input.readLine('');
    if (line === undefined) return;
    for await (const turn of host.submit(line)) {
      print(turn);
      await world.output.drained();
    }
  }
}
