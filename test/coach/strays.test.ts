// What the coach says of a stray is held to plain rules, in which each square is an object.
import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { formatSquare } from '../../src/base/square.ts';
import { deal, play } from '../../src/index.ts';
import { fromRows, groupsOf, movesOf, without } from '../support/gridmatch/plain.ts';

/** Undefined for a square that has gone. */
function nameIn(board, height, square) {
  const column = board.findIndex((stack) => stack.includes(square));
  if (column < 0) return undefined;
  return formatSquare({ row: height - 1 - board[column].indexOf(square), column });
}

/** The first move of a deal that is turned down for a stray, with the board and its squares. */
function firstStray(seed, options) {
  const coached = play(deal('gridmatch', `${seed}`, options), 'coach');
  const tried = coached.legal.find((move) => play(coached, move).why?.stray);
  const board = fromRows(coached.state.board);
  const nameOf = (square, on = board) => nameIn(on, coached.state.board.length, square);
  const named = (name, on = board) => on.flat().find((square) => nameOf(square, on) === name);
  return tried && { position: play(coached, tried), tried, board, nameOf, named };
}

test('a nudge follows the stray through moves, undo and redo, and a better move says its fate', () => {
  const said = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const found = firstStray(seed, seed % 2 ? { level: 3 } : { size: '5x6', symbols: 3 });
    if (!found) continue;
    let { position, board } = found;
    const { nameOf, named } = found;
    const stray = named(position.why.stray);
    const nudged = (at) => play(at, 'hint').message.match(/^Keep the . at (\w+) in mind/)?.[1];
    const random = createRandom(seed, 'strays');
    while (position.status === 'playing') {
      const move = random.shuffle(position.legal).find((one) => play(position, one).ok);
      const group = movesOf(board).find((one) => one.includes(named(move, board)));
      const [before, after] = [board, without(board, group)];
      [position, board] = [play(position, move), after];
      if (position.status !== 'playing') break;
      expect(nudged(position), `${seed}`).toBe(nameOf(stray, after));
      expect(nudged(play(position, 'undo')), `${seed}`).toBe(nameOf(stray, before));
      expect(nudged(play(position, 'undo redo')), `${seed}`).toBe(nameOf(stray, after));
      if (position.move > 2) continue;

      const [, verb] = position.message.match(/Good: that (\w+)/);
      const isGrouped = (on) => movesOf(on).flat().includes(stray);
      said.add(verb);
      expect(position.message).toContain(nameOf(stray, after) ?? nameOf(stray, before));
      expect(verb === 'took', `${seed}`).toBe(group.includes(stray));
      if (verb === 'put') expect([isGrouped(before), isGrouped(after)]).toEqual([false, true]);
    }
  }
  expect([...said]).toEqual(expect.arrayContaining(['put', 'brought', 'kept', 'moved']));
});

/** Every way to finish a SameGame, as its groups and its score. */
function sameGameLines(board) {
  const moves = groupsOf(board).filter(({ length }) => length >= 2);
  if (moves.length === 0) {
    const left = board.flat().map(({ symbol }) => symbol);
    const counts = [...new Set(left)].map((symbol) => left.filter((one) => one === symbol).length);
    const score = counts.reduce((sum, count) => sum - (count - 2) ** 2, left.length ? 0 : 1000);
    return [{ groups: [], score }];
  }
  return moves.flatMap((group) =>
    sameGameLines(without(board, group)).map(({ groups, score }) => ({
      groups: [group, ...groups],
      score: score + (group.length - 2) ** 2,
    })),
  );
}

test('in a SameGame, the best lines are those that score most', () => {
  const seen = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const found = firstStray(seed, { size: '3x5', symbols: 3, rules: 'samegame' });
    if (!found) continue;
    const { position, board, nameOf, named } = found;
    const { stray, partners, needed } = position.why;
    const lines = sameGameLines(board);
    const most = Math.max(...lines.map(({ score }) => score));
    const goesWith = lines
      .filter(({ score }) => score === most)
      .map(({ groups }) => groups.find((group) => group.includes(named(stray))) ?? []);
    const tried = groupsOf(board).find((group) => group.includes(named(found.tried)));
    expect(needed, `${seed}`).toBe(
      goesWith.every((group) => group.some((one) => tried.includes(one))),
    );
    expect(goesWith.map((group) => group.map((one) => nameOf(one)).sort())).toContainEqual(
      [stray, ...partners].sort(),
    );
    seen.add(needed);
  }
  expect(seen.size).toBe(2);
});

test('after a count, a better move gives the true count, and a nudge agrees with its hint', () => {
  const said = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const coached = play(deal('gridmatch', `${seed}`, { level: 1 + (seed % 2) }), 'coach');
    const nudged = play(coached, 'hint');
    const { hint } = play(nudged, 'hint');
    if (/^.0$/.test(hint)) expect(nudged.message).not.toMatch(/middle|right/);
    const tried = coached.legal.find((move) => play(coached, move).why?.kind === 'tooFew');
    if (!tried) continue;
    const turnedDown = play(coached, tried);
    const [, symbol] = turnedDown.message.match(/^Count the (.) squares/);
    const { message, state } = play(play(turnedDown, 'hint'), hint);
    const count = state.board.join('').split(symbol).length - 1;
    const isOneGroup = groupsOf(fromRows(state.board)).some(
      (group) => group[0].symbol === symbol && group.length === count,
    );
    said.add(isOneGroup);
    expect(message).toContain(
      `${isOneGroup ? 'put' : 'kept'} all ${count} of the ${symbol} squares`,
    );
  }
  expect(said.size).toBe(2);
});
