// The judge is held to a plain list of the cards that have been shown.
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { memory } from '../../../src/games/memory/game.ts';
import { IS_LONG } from '../../support/fuzz.ts';
import { dealStep, stepAfter } from '../../support/game.ts';

const DEALS = IS_LONG ? 1000 : 24;
const SETTINGS = [{}, { rules: 'classic' }, { versus: 'computer', skill: '1' }];
const { reviewer, rules } = memory;

/** The mean guesses that perfect play still needs, with so many pairs unseen and half seen. */
function guessesLeft(unseen, halves, known = new Map()) {
  const key = `${unseen} ${halves}`;
  if (!known.has(key))
    known.set(
      key,
      unseen + halves === 0 ? 0 : Math.min(...Object.values(openings(unseen, halves, known))),
    );
  return known.get(key);
}

/** The same, after opening a new card, and after opening a known one. */
function openings(unseen, halves, known = new Map()) {
  const cards = 2 * unseen + halves;
  // The open card is not among the halves. A miss that completes a pair costs one guess more, later.
  const search = (u, h) => {
    const key = `search ${u} ${h}`;
    if (!known.has(key)) {
      const missed = (u && 2 * u * search(u - 1, h + 1)) + (h && h * (1 + search(u, h - 1)));
      known.set(key, 1 + (guessesLeft(u, h, known) + missed) / (2 * u + h + 1));
    }
    return known.get(key);
  };
  const fresh =
    (unseen && 2 * unseen * search(unseen - 1, halves)) +
    (halves && halves * (1 + guessesLeft(unseen, halves - 1, known)));
  return { fresh: fresh / cards, old: halves ? search(unseen, halves - 1) : Infinity };
}

test('opening a known card with no known partner is worse than a new one, unless one card is unseen', () => {
  for (let unseen = 0; unseen < 12; unseen++) {
    for (let halves = 1; unseen + halves <= 12; halves++) {
      const { fresh, old } = openings(unseen, halves);
      expect(old > fresh + 1e-9, `${unseen} and ${halves}`).toBe(2 * unseen + halves > 1);
    }
  }
  expect(guessesLeft(3, 0)).toBeCloseTo(79 / 15);
});

test(`on ${DEALS} deals, every verdict and reason is right`, () => {
  const kinds = new Set();
  for (let seed = 0; seed < DEALS; seed++) {
    const random = createRandom(seed, 'judge');
    let step = dealStep(memory, seed, { level: `${1 + (seed % 4)}`, ...SETTINGS[seed % 3] });
    const { cards, columns } = step.state.deal;
    const partnerOf = (place) =>
      cards.findIndex(
        (card, at) => at !== place && JSON.stringify(card) === JSON.stringify(cards[place]),
      );
    const lastSeen = new Map();
    const judged = [];
    for (let made = 0; made < 60 && !rules.isOver(step.state); made++) {
      const { open } = step.state;
      const move = random.pick(rules.legalMoves(step.state));
      const place = move.row * columns + move.column;
      const partner = partnerOf(open ?? place);
      let reason = [];
      if (open === undefined) {
        const isWeak =
          lastSeen.has(place) && !lastSeen.has(partner) && cards.length - lastSeen.size > 1;
        if (isWeak) reason = ['nothingNew', place];
      } else if (place !== partner && lastSeen.has(place)) reason = ['seenCard', place];
      else if (place !== partner && lastSeen.has(partner)) reason = ['seenPartner', partner];

      step = stepAfter(memory, step, move);
      const verdict = runSync(reviewer.judge(step));
      const { grade, why } = verdict;
      const given = why ? [why.kind, ...why.squares.map((at) => at.row * columns + at.column)] : [];
      expect([given, why?.sighting.move, grade === 'good'], `seed ${seed}`).toEqual([
        reason,
        lastSeen.get(reason[1]),
        reason.length === 0,
      ]);
      kinds.add(why?.kind);
      judged.push(verdict);
      for (const flip of step.events) lastSeen.set(flip.place, step.moves);
    }
    expect(runSync(reviewer.review(step))).toEqual(judged);
  }
  expect(kinds.size).toBe(4);
}, 600_000);
