// All 100 puzzles, through the program.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createPlayer, followHints, runScript } from '../../support/player.ts';

const COUNTS = { gridmatch: 40, colourcode: 40, memory: 20 };

/**
 * A digest of each chapter's deals. They are the same in every release, since the records keep
 * only a puzzle's number.
 */
const PINNED = {
  gridmatch: '59200ecd 7a8d8372 9cd676f7 6e471f54 3c4ac69b 65c16f89 60336216 17608f0a',
  colourcode: '018184a4 ea43566f b41d912c 45600531 308ff4f3 c23bc89f 28d19ca9 3fd5622e',
  memory: 'df4a32d9 8416a701 3d1db884 3a583eaa',
};

/** A memory puzzle fixes only its options, which its help names. */
function dealOf({ game, state, message }) {
  if (game === 'memory') return /Dealt as (.*)\. Seed/.exec(message)[1];
  return state.board ?? [state.target, state.tiles, state.needed];
}

function digestsOf(deals) {
  return Array.from({ length: deals.length / 5 }, (_, chapter) =>
    createHash('sha256')
      .update(JSON.stringify(deals.slice(5 * chapter, 5 * chapter + 5)))
      .digest('hex')
      .slice(0, 8),
  );
}

test.each(Object.entries(COUNTS))(
  '%s: all %i puzzles are won, and are as released',
  async (game, count) => {
    const player = createPlayer();
    const args = `course ${game} --seed 1`;
    const [deals, lines] = [[], []];
    function* byHints(first) {
      for (let reply = first; ; reply = yield 'next') {
        deals.push(dealOf(yield 'help'));
        expect(reply).toMatchObject({ game, stars: 0 });
        expect(reply.message).toContain(`Puzzle ${deals.length}`);
        // The computer can beat a perfect memory or draw with it, and each try is shuffled afresh.
        while ((yield* followHints(lines)).status !== 'won') {
          expect(game).toBe('memory');
          lines.push('again');
          yield 'again';
        }
        if (deals.length === count) return;
        lines.push('next');
      }
    }
    await runScript(args, byHints, player.options);
    expect((await player.stars())[game]).toEqual(Array(count).fill(1));
    expect(digestsOf(deals).join(' ')).toBe(PINNED[game]);

    await player.run(`${game} --puzzle 1 --seed 1`, lines);
    expect((await player.stars())[game]).toEqual(Array(count).fill(3));
    const [{ message }] = await player.run(args);
    expect(message).toContain(`${3 * count} of 300 stars`);
  },
  120_000,
);
