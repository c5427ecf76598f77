import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { formatSquare, parseSquare } from '../../src/base/square.ts';
import { initialPosition, play } from '../../src/board/rules.ts';
import { parseBoards } from '../../src/workbench/board-file/reader.ts';
import { IS_LONG } from '../support/fuzz.ts';
import { runInMemory, unwrap } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';
import { objects, verify } from '../support/verifying.ts';

describe.each([
  ['standard', IS_LONG ? '' : '--size 4x5 --symbols 3'],
  ['samegame', IS_LONG ? '--size 15x15' : '--size 4x4 --symbols 3'],
])('on 1,000 dealt boards under the %s rules', (rules, size) => {
  test(
    'verify agrees with solve, and rejects each solution with one illegal move',
    async () => {
      const boards = (await runInMemory(`deal --count 1000 --rules ${rules} ${size}`)).out;
      const { matchbox } = tempWorkspace({ 'b.txt': boards });
      const budget = IS_LONG ? '--time 0.05' : '--threads 1';
      const { stdout } = await matchbox(`solve b.txt --json --rules ${rules} ${budget}`, '');
      const answers = objects(stdout);
      const flags = `--json --rules ${rules}`;
      const agreed = await verify(boards, stdout, flags);
      expect([agreed.status, answers.length]).toEqual([0, 1000]);
      expect(objects(agreed.out)).toEqual(
        answers.map(({ left, score }) => ({ left, score, finished: true, illegal: null })),
      );

      const random = createRandom('spoil');
      const spoiled = unwrap(parseBoards(boards.split('\n'))).map((board, at) => {
        const { moves } = answers[at];
        const changed = random.below(moves.length);
        const position = moves
          .slice(0, changed)
          .reduce(
            (now, move) => unwrap(play(now, unwrap(parseSquare([move])).move)),
            initialPosition(board, rules),
          );
        for (;;) {
          const square = { row: random.below(board.height + 1), column: random.below(board.width) };
          if (!play(position, square).ok)
            return { number: changed + 1, moves: moves.with(changed, formatSquare(square)) };
        }
      });
      const text = spoiled.map(({ moves }) => moves.join(' ')).join('\n\n');
      const rejected = await verify(boards, text, flags);
      expect(rejected.status).toBe(1);
      expect(objects(rejected.out).map(({ illegal, finished }) => [illegal, finished])).toEqual(
        spoiled.map(({ number }) => [number, false]),
      );
    },
    IS_LONG ? 900_000 : 120_000,
  );
});
