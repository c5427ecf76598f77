import { describe, expect, test } from 'vitest';
import { answer, colourcode, dealt, played, puzzleFrom } from '../../support/colourcode/playing.ts';

const { observe, formatMove, legalMoves: legal } = colourcode;
const sunset = (maxAttempts?) => puzzleFrom('disc half diamond tee', '1 2/90', maxAttempts);

describe('laying tiles', () => {
  test('shows the topmost ink, turned clockwise', () => {
    const { state } = played(puzzleFrom('disc half tee', '1 2 3'), '1', '2/90');
    expect(observe(state).picture).toEqual([
      '+++++......',
      '+++++......',
      '+++++**....',
      '+++++***...',
      '+++++****..',
      '+++++****..',
      '+++++****..',
      '+++++***...',
      '+++++**....',
      '+++++......',
      '+++++......',
    ]);
  });

  test('wins with any stack that looks the same', () => {
    const symmetric = puzzleFrom('half band', '1 2/90');
    expect(played(symmetric, '1', '2/270').message).toContain('CORRECT');
    const apart = puzzleFrom('half peak', '1 2/180');
    expect(played(apart, '2/180', '1').state.status).toBe('won');
  });

  test('ends the game at a win', () => {
    const { state } = played(sunset(), '1', '2/90');
    expect([colourcode.isOver(state), legal(state)]).toEqual([true, []]);
    expect(colourcode.outcome(state)).toEqual({
      won: true,
      message: 'You solved level 2 in 1 attempt.',
    });
  });

  test('empties a full stack that is wrong, and keeps its picture for one move', () => {
    const { state, message } = played(sunset(), '2/90', '1');
    expect(message).toBe('WRONG: 2/90 1 differs from the target in 15 cells. Attempt 2 begins.');
    expect(observe(state)).toMatchObject({ stack: [], attempts: 2 });
    expect(observe(state).picture.join('')).toBe('.'.repeat(121));
    expect(observe(played(state, 'tiles').state).wrong[5]).toBe('++*******..');
    expect(observe(played(state, '1').state).wrong).toBeNull();
  });

  test('loses when the attempts run out, and not before', () => {
    const last = played(sunset(2), '1', '2').state;
    expect(played(last, '1', '2/90').state.status).toBe('won');
    const { state } = played(last, '1', '3');
    expect([state.status, colourcode.measure(state), legal(state)]).toEqual(['lost', 2, []]);
    expect(colourcode.outcome(state).won).toBe(false);
  });

  test('keeps a state small however many attempts are made', () => {
    const size = (attempts) =>
      JSON.stringify(played(sunset(), ...Array(attempts).fill(['1', '2']).flat()).state).length;
    expect(size(90)).toBe(size(30));
  });
});

test('lift takes back the top tile, at no cost', () => {
  const one = played(dealt(3, 7), '4/90').state;
  expect(played(one, '2', 'lift').state).toEqual(one);
});

test('the legal moves are exactly those accepted', () => {
  const lays = [1, 2, 3, 4, 5, 6, 7].flatMap((n) => [`${n}`, `${n}/90`, `${n}/180`, `${n}/270`]);
  for (const fresh of [dealt(1, 7), dealt(3, 7)]) {
    for (const state of [fresh, played(fresh, '2').state]) {
      const accepted = [...lays, 'lift'].filter((typed) => answer(state, typed).ok);
      expect(legal(state).map((move) => formatMove(move))).toEqual(accepted);
    }
  }
});

test.each([
  [1, '5', 'no tile 5 in the hand'],
  [1, '1/90', 'not turned at level 1'],
  [1, 'turn 1', 'not turned at level 1'],
  [3, '0/90', 'no tile 0'],
  [3, '2/90', 'already laid'],
  [3, 'turn 2', 'already laid'],
  [3, 'turn 7', 'no tile 7'],
])('at level %i with tile 2 laid, %s is refused', (level, typed, reason) => {
  expect(answer(played(dealt(level, 7), '2').state, typed).reason).toContain(reason);
});

test('an empty stack has nothing to lift', () => {
  expect(answer(sunset(), 'lift').reason).toContain('the stack is empty');
});

describe('turning a tile in the hand', () => {
  test('is a look that goes round in four', () => {
    const replies = [1, 2, 3, 4].map((times) => played(sunset(), ...Array(times).fill('turn 2')));
    expect(replies.map(({ message }) => message.split('type ')[1])).toEqual([
      '2 now, or 2/90 at any time.',
      '2 now, or 2/180 at any time.',
      '2 now, or 2/270 at any time.',
      '2.',
    ]);
    for (const { viewOnly, state } of replies) {
      expect([viewOnly, observe(state)]).toEqual([true, observe(sunset())]);
    }
  });

  test('says when it changes nothing', () => {
    const { state, message } = played(sunset(), 'turn 1');
    expect([observe(state), message]).toEqual([
      observe(sunset()),
      expect.stringContaining('changes nothing'),
    ]);
    expect(played(sunset(), 'turn 1', '1').message).toBe('Laid tile 1 (disc); 1 to go.');
  });
});
