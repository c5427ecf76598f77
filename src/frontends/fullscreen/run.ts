import type { World } from '../../io/world.ts';
import type { Host } from '../../repl/host.ts';

export interface Looks {
  readonly colour: boolean;
  readonly ascii: boolean;
  readonly animated: boolean;
}

export async function playFullScreen(_host: Host, _world: World, _looks: Looks): Promise<void> {
  throw new Error('the full screen is not built yet');
}
