import type { World } from '../io/world.ts';
import type { Host, Turn } from '../repl/host.ts';
import { snapshotOf } from '../repl/snapshot.ts';
import { jsonLine } from '../screen/render.ts';

/** One JSON object at the start, and one for each command. */
export async function playInJson(host: Host, world: World, first: Turn): Promise<void> {
  const print = (turn: Turn): void => world.output.write(jsonLine(snapshotOf(turn)));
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
