// What every game must do. A new game in the list is held to all of it, with no change here.
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { sceneOf } from '../../src/frontends/fullscreen/text-scene.ts';
import { GAMES } from '../../src/games/registry.ts';
import { deal, play } from '../../src/index.ts';
import { boxAt, fits } from '../../src/screen/box.ts';
import { drive } from '../support/game.ts';
import {
  bytesOf,
  filesWith,
  jsonReplies,
  lastReply,
  recordRows,
  runInMemory,
  unwrap,
} from '../support/in-memory.ts';
import { flagsOf, GAME_VARIANTS } from '../support/variants.ts';

const SEEDS = ['1', 'two words', '1e3'];
/** Random play may wander for ever, so after this many moves the hints take over. */
const RANDOM_MOVES = 12;
const MOST_MOVES = 400;
/** The room that a scene has in a window of 80x24. */
const STAGE = {
  room: boxAt(0, 1, 60, 20),
  columns: 80,
  pixels: true,
  player: 'Ann',
  page: 0,
  events: [],
};

const position = ({ game, seed, status, move, legal, state }) => ({
  game,
  seed,
  status,
  move,
  legal,
  state,
});

/** The positions of one game, from the deal to its end, and the moves between them. */
function playOut({ game, settings }, seed) {
  const random = createRandom(seed, 'player');
  const positions = [deal(game.info.id, seed, settings)];
  const moves = [];
  for (let now = positions[0]; now.status === 'playing'; now = positions.at(-1)) {
    expect(moves.length).toBeLessThan(MOST_MOVES);
    moves.push(moves.length < RANDOM_MOVES ? random.pick(now.legal) : play(now, 'hint').hint);
    expect(now.legal).toContain(moves.at(-1));
    positions.push(play(now, moves.at(-1)));
  }
  return { positions, moves };
}

/** A refusal shows the position without whatever was shown only once. */
const settled = (now) => position(play(now, 'no-such-move'));

describe.each(GAME_VARIANTS)('$name', (way) => {
  const { game, settings } = way;
  const rules = drive(game);
  const argsFor = (seed) => [game.info.id, ...flagsOf(settings), '--seed', seed];

  test('legal moves are accepted, refused ones change nothing, undo restores, and it ends', () => {
    const { positions, moves } = playOut(way, SEEDS[0]);
    for (const [at, move] of moves.entries()) {
      const [before, after] = [positions[at], positions[at + 1]];
      expect(after).toMatchObject({ ok: true, move: at + 2 });
      expect(after.legal.length === 0).toBe(after.status !== 'playing');
      for (const other of before.legal.slice(0, 4))
        expect(play(before, other).ok, other).toBe(true);
      for (const wrong of ['z99', '99/45', '']) {
        const refusal = play(before, wrong);
        expect(refusal).toMatchObject({ ok: false, ...settled(before) });
        expect(position(play(refusal, move))).toEqual(position(after));
      }
      const undone = play(after, 'undo');
      expect(position(undone)).toEqual(settled(before));
      expect(position(play(undone, 'redo'))).toEqual(settled(after));
    }
    expect(play(positions.at(-1), moves[0]).ok).toBe(false);
    expect(play(positions.at(-1), 'review').ok).toBe(true);
    expect(play(positions[0], 'solve')).toMatchObject({ ok: true, status: 'lost', legal: [] });
  });

  test('a seed repeats, again repeats it, and r moves on to another', () => {
    const { positions, moves } = playOut(way, SEEDS[1]);
    const last = positions.at(-1);
    for (const start of [deal(game.info.id, SEEDS[1], settings), play(last, 'again')]) {
      expect(position(moves.reduce(play, start))).toEqual(position(last));
    }
    const next = play(last, 'r');
    expect(next).toMatchObject({ status: 'playing', move: 1 });
    expect(next.seed).not.toBe(SEEDS[1]);
    expect(position(deal(game.info.id, next.seed, settings))).toEqual(position(next));
  });

  test('its text is plain ASCII in 80 columns, and its end is its line in the records', async () => {
    const { positions, moves } = playOut(way, SEEDS[2]);
    const { out, err, status, files } = await runInMemory(argsFor(SEEDS[2]), [
      'help',
      'z99',
      ...moves,
      'review',
      'solve',
      'records',
    ]);
    expect({ err, status }).toEqual({ err: '', status: 0 });
    expect(out.split('\n').filter((line) => !/^([ -~]{0,79}[!-~])?$/.test(line))).toEqual([]);

    const last = positions.at(-1);
    const [[, name, id, , seed, result, count, measure, seconds, assisted]] = recordRows(files);
    expect([name, id, seed, result, count, assisted]).toEqual([
      'guest',
      game.info.id,
      SEEDS[2],
      last.status,
      String(moves.length),
      'no',
    ]);
    // A child is not told the count.
    const isForChild = game.rules.isForChild?.(game.rules.parseOptions(settings).value) === true;
    const ending = last.message.split('\n').slice(1).join(' ');
    expect(new RegExp(`(?<![\\d.])${measure}(?!\\d|\\.\\d)`).test(ending), ending).toBe(
      !isForChild,
    );
    expect(Number(seconds)).toBe(moves.length + 2);
  });

  test.each(SEEDS.slice(0, 2))(
    'saved at any move and loaded, it plays on the same (seed %s)',
    async (seed) => {
      const { positions, moves } = playOut(way, seed);
      const cut = createRandom(seed, way.name).below(moves.length);
      const files = filesWith();
      await runInMemory(argsFor(seed), [...moves.slice(0, cut + 1), 'undo', 'save'], { files });
      const loaded = await jsonReplies(
        '--load matchbox.save',
        ['redo', ...moves.slice(cut + 1), 'no-such-move'],
        { files },
      );
      expect(position(loaded[0])).toEqual(settled(positions[cut]));
      expect(position(loaded.at(-1))).toEqual(settled(positions.at(-1)));
      expect(recordRows(files).at(-1)[9]).toBe('yes');
    },
  );

  test('a random game, recorded, passes as a transcript and ends the same', async () => {
    const random = createRandom(way.name, 'recorded');
    let lines = 0;
    const player = (out) => {
      const { legal } = lastReply(out);
      return ++lines > 25
        ? undefined
        : random.pick([...legal.slice(0, 6), ...legal.slice(-6), 'undo', 'z99', 'save', 'load']);
    };
    const args = [game.info.id, ...flagsOf(settings), '--json', '--record', 'game.transcript'];
    const real = await runInMemory(args, player, { world: { randomSeed: () => 'drawn' } });
    const transcript = bytesOf(real.files, 'game.transcript');
    const checked = await runInMemory('--script game.transcript', [], {
      files: filesWith({ 'game.transcript': transcript }),
    });
    expect(checked.out).toBe('1 passed, 0 failed\n');
    const output = String(transcript).replace(/^= .*\n/m, '');
    expect(position(lastReply(output))).toEqual(position(lastReply(real.out)));
  });

  test('its moves read back', () => {
    const state = rules.deal(SEEDS[0], settings);
    const legal = rules.legalMoves(state).map((move) => rules.formatMove(move));
    expect(legal.map((word) => rules.formatMove(unwrap(rules.parseMove([word])).move))).toEqual(
      legal,
    );
  });

  test('it fits the full screen, and can be played to its end by clicking on its hints', () => {
    let state = rules.deal(SEEDS[0], settings);
    for (let moves = 0; !rules.isOver(state); moves++) {
      const hint = rules.formatMove(rules.hint(state).move);
      const { hotspots, minSize } = sceneOf(game, state, { ...STAGE, hint });
      expect([fits(minSize, STAGE.room), moves < MOST_MOVES]).toEqual([true, true]);
      expect(hotspots.map(({ act }) => act)).toContain(hint);
      state = unwrap(rules.play(state, unwrap(rules.parseMove([hint])).move)).state;
    }
    expect(rules.legalMoves(state)).toEqual([]);
  });
});

test('games have names of their own', () => {
  const names = GAMES.flatMap(({ info: { id, aliases = [] } }) => [id, ...aliases]);
  expect(new Set([...names, 'records', 'solve', 'completion', 'help']).size).toBe(names.length + 4);
  expect(names.filter((name) => !/^[a-z]+$/.test(name))).toEqual([]);
});

test.each(GAME_VARIANTS)(
  'help for $name fits a window of 24 rows above its prompt',
  ({ game, settings }) => {
    const start = deal(game.info.id, '1', settings);
    for (const command of ['help', 'commands'])
      expect(play(start, command).message.split('\n').length).toBeLessThanOrEqual(20);
  },
);
