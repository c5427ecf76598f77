import { describe, expect, it } from 'vitest';
import { memory as game } from '../../../src/games/memory/game.ts';
import { ALL_PAIRS, after, attempt, memory, reply, table } from '../../support/memory/table.ts';

const verdict = (state) => memory.outcome(state);

function faceUp(state) {
  const { cards } = memory.observe(state);
  const squares = cards.flatMap((row, at) => row.map((card, column) => card && 'abc'[at] + column));
  return squares.filter(Boolean).join(' ');
}

describe('the standard rules', () => {
  it('keep the first card open, and show a wrong guess in its own reply only', () => {
    const { state, glimpse, message } = reply(table(), 'a0 a1');
    expect(message).toBe('a1 is a yellow square, not a red square.');
    expect(faceUp(glimpse)).toBe('a0 a1');
    expect(faceUp(state)).toBe('a0');
    expect(memory.observe(state)).toMatchObject({ open: 'a0', guesses: 1, slips: 0 });
    expect(faceUp(reply(state, 'a2').glimpse)).toBe('a0 a2');
  });

  it('leave a pair face up, and count only the picks after an opening', () => {
    const state = after(table(), 'a0 a1 b0 c0');
    expect(faceUp(state)).toBe('a0 b0 c0');
    const { cards, guesses, pairs } = memory.observe(state);
    expect([guesses, pairs]).toEqual([2, 1]);
    expect(cards[1][0]).toEqual({ colour: 'red', shape: 'square', matched: true });
    expect(cards[2][0]).toEqual({ colour: 'purple', shape: 'square', matched: false });
  });

  it('take neither colour nor shape alone for a match', () => {
    const state = table();
    const cards = [...state.deal.cards];
    cards[1] = cards[5] = { colour: 'red', shape: 'boat' };
    const shaped = { ...state, deal: { ...state.deal, cards } };
    expect(memory.observe(after(shaped, 'a0 a1 a2')).pairs).toBe(0);
    expect(memory.observe(after(shaped, 'a0 b0')).pairs).toBe(1);
  });

  it.each([
    ['a1', 'a1 is the open card'],
    ['b0', 'b0 is already matched'],
    ['d0', 'd0 is off the board'],
    ['a4', 'a4 is off the board'],
  ])('refuse %s', (square, reason) => {
    expect(attempt(after(table(), 'a0 b0 a1'), square).reason).toContain(reason);
  });

  it('never punish bad luck', () => {
    const state = after(table(), 'a0 a1 a2 a3 b1 b2 b3 c0 c1 c2 c3');
    expect(memory.observe(state)).toMatchObject({ guesses: 10, slips: 0, slipsLeft: 3 });
  });

  it.each([
    ['a0 a1 a1', 'A slip: you had seen a1.'],
    ['a0 a1 b0 b1 c0', 'A slip: you had seen the partner.'],
  ])('call the last of %s a slip', (squares, why) => {
    const { state, message } = reply(table(), squares);
    expect(message).toContain(why);
    expect(memory.observe(state)).toMatchObject({ slips: 1, slipsLeft: 2 });
  });

  it('end at the third slip on one card', () => {
    const close = after(table(), 'a0 a1 a1 a2 a1');
    expect(memory.isOver(close)).toBe(false);
    const lost = after(close, 'a2');
    expect(memory.legalMoves(lost)).toEqual([]);
    expect(faceUp(lost)).toBe('a0');
    expect(verdict(lost)).toMatchObject({
      won: false,
      message: expect.stringContaining('5 guesses'),
    });
  });

  it('start each open card with no slips against it', () => {
    const state = after(table(), 'a0 a1 a1 a1 b0 a2 a1 a1');
    expect(memory.observe(state)).toMatchObject({ slips: 4, slipsLeft: 1 });
  });

  it('give the guesses and slips of a win in one sentence', () => {
    expect(verdict(after(table(), `a0 a1 a1 ${ALL_PAIRS.slice(3)}`))).toEqual({
      won: true,
      drawn: false,
      message: 'You found all 6 pairs in 8 guesses, with 1 slip!',
    });
  });
});

describe('--max-guesses', () => {
  it('allows the last guess to be the right one, and starts afresh on each card', () => {
    const state = after(table({ 'max-guesses': '2' }), 'a0 a1 b0 a2 a3');
    expect(memory.observe(state).guessesLeft).toBe(1);
    expect(memory.isOver(after(state, 'b2'))).toBe(false);
    expect(memory.isOver(after(state, 'c0'))).toBe(true);
  });

  it('lifts the limit on slips', () => {
    const state = after(table({ 'max-guesses': '9' }), 'a0 a1 a1 a1 a1 a1');
    expect(memory.isOver(state)).toBe(false);
    expect(memory.observe(state)).toMatchObject({ slips: 4, guessesLeft: 4 });
  });
});

describe('the classic rules', () => {
  it('turn both cards back, and have no limit', () => {
    const { state, glimpse } = reply(table({ rules: 'classic' }), 'a0 a1 '.repeat(6).trim());
    expect(faceUp(glimpse)).toBe('a0 a1');
    expect(faceUp(state)).toBe('');
    expect(memory.observe(state)).toMatchObject({ open: null, guesses: 6, slips: 5 });
    expect(verdict(after(state, ALL_PAIRS)).message).toContain('in 12 turns, with 5 slips');
  });
});

describe('two players', () => {
  const start = table({ versus: 'Bob' });

  it('keep the turn on a match, and pass it on a miss', () => {
    const asked = (squares) => game.text.prompt(after(start, squares), 'Ann');
    expect(asked('a0 b0')).toMatch(/^Ann's turn/);
    expect(asked('a0 a1')).toMatch(/^Bob's turn/);
    expect(asked('a0 a1 c0 c1')).toMatch(/^Bob's turn/);
    expect(asked('a0 a1 c0 c2')).toMatch(/^Ann's turn/);
  });

  it.each([
    ['first', ALL_PAIRS, 6, 'Ann wins, by 6 pairs to 0.'],
    ['second', 'a0 b0 c0 c2 a1 b1 a2 b2 a3 b3 c0 c1 c2 c3', 1, 'Bob wins, by 5 pairs to 1.'],
    ['draw', 'a0 b0 a1 b1 a2 b2 c0 c2 a3 b3 c0 c1 c2 c3', 3, 'neither player wins'],
  ])('each get a result: %s', (winner, squares, pairs, words) => {
    const state = after(start, squares);
    expect(memory.observe(state).winner).toBe(winner);
    expect(verdict(state)).toEqual({
      won: winner === 'first',
      drawn: winner === 'draw',
      message: expect.stringContaining(words),
    });
    expect(memory.measure(state)).toBe(pairs);
    expect(memory.opponent(state)).toEqual({
      name: 'Bob',
      measure: 6 - pairs,
      won: winner === 'second',
    });
  });

  it('have no winner while cards are left', () => {
    const state = after(start, 'a0 a1 a0 b0 a1 b1 a2 b2 a3 b3');
    expect(memory.observe(state).winner).toBeNull();
    expect(memory.opponent(state).won).toBe(false);
  });
});
