import { formatTimestamp } from '../../src/io/world.ts';
import { filesWith, jsonReplies, lastReply, recordRows } from './in-memory.ts';

/** A clock that a test moves. `zone` is the local time's hours ahead of UTC. */
export function movedClock(utc, zone = 0) {
  const clock = {
    time: Date.parse(`${utc}Z`),
    zone,
    now: () => clock.time,
    stamp: () => formatTimestamp(clock.time + clock.zone * 3_600_000),
    tick() {
      clock.time += 1000;
    },
    set(to) {
      clock.time = Date.parse(`${to}Z`);
    },
  };
  return clock;
}

/**
 * Runs the program on a script: a generator that yields each line and is sent the reply to it.
 * It is given the first reply.
 */
export function runScript(args, script, options) {
  const lines = (function* start() {
    yield* script(yield);
  })();
  lines.next();
  return jsonReplies(args, (out) => lines.next(lastReply(out)).value, options);
}

/** Plays the game on screen to its end by hints. Gives the last reply, and adds to `moves`. */
export function* followHints(moves = []) {
  for (;;) {
    const { hint } = yield 'hint';
    moves.push(hint);
    const reply = yield hint;
    if (reply.status !== 'playing') return reply;
  }
}

/** The moves that win what these arguments deal, found in a run that shares no records. */
export async function winningMoves(args, world) {
  const moves = [];
  await runScript(args, () => followHints(moves), { world });
  return moves;
}

/** One player's records and clock, across several runs. */
export function createPlayer(clock = movedClock('2026-03-10T12:00')) {
  const files = filesWith();
  const options = { files, world: { clock } };
  const run = (args, lines = []) => jsonReplies(args, lines, options);
  return {
    clock,
    options,
    run,
    rows: () => recordRows(files),
    movesFor: (args) => winningMoves(args, { clock: { ...clock, tick() {} } }),
    async win(args) {
      return (await run(args, await this.movesFor(args))).at(-1);
    },
    stars: async () => (await run('course'))[0].stars,
    streak: async () => (await run('records'))[0].players[0].dailyStreak,
  };
}
