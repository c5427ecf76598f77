import { pursue } from '../../base/search.ts';
import type { Board } from '../../games/gridmatch/board.ts';
import { type Rules, startAt } from '../../games/gridmatch/rules.ts';
import { solve } from '../../games/gridmatch/solver/solve.ts';
import { makeSquare } from '../../games/square.ts';
import type { World } from '../../io/world.ts';

export interface SolveRequest {
  readonly boards: readonly Board[];
  readonly rules: Rules;
  readonly seconds?: number;
  readonly threads?: number;
  readonly json: boolean;
}

export async function runSolve(request: SolveRequest, world: World): Promise<number> {
  for (const board of request.boards) {
    const found = await pursue(solve(startAt(board, request.rules), 'full'), world.stop);
    if (!found) break;
    world.output.write(`${JSON.stringify({ ...found, moves: found.moves.map(makeSquare) })}\n`);
  }
  return 0;
}
