// Random histories of two players, two windows and two folders, played by the real program and
// by the model. The records, the unfinished games and the screen must agree with the model.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { test } from 'vitest';
import { addDays } from '../../src/base/dates.ts';
import { createComputer, MONDAY, starsIn } from '../support/computer.ts';
import { assertProperty, IS_LONG, RUNS } from '../support/fuzz.ts';
import { SMALL } from '../support/in-memory.ts';
import * as rules from '../support/ledger-model.ts';
import { winningMoves } from '../support/player.ts';

const HISTORIES = IS_LONG ? 10_000 : RUNS / 2;
const PLAYERS = ['Ann', 'Bob'];
const FOLDERS = ['/home', '/school'];
const DAYS = 3;
const FRONTENDS = {
  terminal: { flag: '', isPipe: false, piped: false },
  '-i': { flag: '-i', isPipe: true, piped: false },
  pipe: { flag: '', isPipe: true, piped: true },
  json: { flag: '--json', isPipe: true, piped: true },
};

async function withSolution(deal) {
  const computer = createComputer();
  computer.clock.set(`${addDays(MONDAY, DAYS)}T12:00`);
  const { seed } = await computer.json(deal.args);
  return { ...deal, seed, line: await winningMoves(deal.args, { clock: computer.clock }) };
}

const FREE = await withSolution({ args: SMALL });
const PUZZLE = await withSolution({
  args: 'gridmatch --puzzle 2',
  typed: 'puzzle gridmatch 2',
  isPuzzle: true,
});
const DAILIES = await Promise.all(
  Array.from({ length: DAYS }, (_, day) => {
    const date = addDays(MONDAY, day);
    const args = `daily gridmatch --date ${date}`;
    return withSolution({ args, typed: `daily gridmatch ${date}`, day });
  }),
);

function dealNamed(name, { today }) {
  const yesterday = DAILIES[Math.max(0, today - 1)];
  return { free: FREE, puzzle: PUZZLE, today: DAILIES[today], yesterday }[name];
}

function same(actual, expected, what) {
  const say = JSON.stringify;
  deepStrictEqual(actual, expected, `${what}: ${say(actual)}, and not ${say(expected)}`);
}

function checkUnfinished(model, computer) {
  const sorted = (games) => games.map((game) => `${game.player} ${game.seed} ${game.moves}`).sort();
  const expected = model.unfinished.map((game) => ({ ...game, ...game.try, ...game.deal }));
  same(sorted(computer.unfinished()), sorted(expected), 'unfinished games');
}

async function checkTotals(model, computer) {
  for (const folder of FOLDERS) {
    const { players } = await computer.json('records', folder);
    const names = PLAYERS.filter((name) => rules.totalsOf(model, folder, name).games > 0);
    same(players.map(({ name }) => name).sort(), names, `players in ${folder}`);
    for (const { name, games, won, lost, quit, streak, dailyStreak } of players) {
      const stars = (await computer.json(`course --name ${name}`, folder)).stars.gridmatch[1];
      const totals = { games, won, lost, quit, streak, dailyStreak, stars };
      same(totals, rules.totalsOf(model, folder, name), `${name}'s totals in ${folder}`);
    }
  }
}

/** Rule 6: the screen and the record tell the same story. */
function checkWin(win, text, computer) {
  same(starsIn(text), win.stars, 'stars on screen');
  if (!win.isFirstEnd) return;
  const { name, result, stars, replay, late } = computer.lines(win.file).at(-1) ?? {};
  same(
    [name, result, Number(stars), replay === 'yes', late === 'yes'],
    [win.player, 'won', win.stars, win.replay, win.late],
    'name, result, stars, replay and late in the record',
  );
  same(/replay/i.test(text), win.replay, 'a replay on screen');
}

/** A first try at a daily that was left goes on. Any other deal starts afresh. */
function choose(model, window, deal) {
  const left = offered(model, window).findLast(
    (game) => game.deal === deal && !game.try.replay && !game.wasOver,
  );
  if (left && deal.day !== undefined) rules.resume(model, window, left);
  else rules.deal(model, window, deal);
}

const offered = (model, window) => rules.gamesIn(model, window).filter(rules.isOpen);

/** The oldest deal to resume, other than the one in play. */
function otherGame(model, window) {
  const games = offered(model, window).filter(({ deal }) => deal !== window.game?.deal);
  const atDeal = games.filter(({ deal }) => deal === games[0].deal);
  return atDeal.length === 1 ? atDeal[0] : undefined;
}

/** Each action has `when`, if it is not always possible, and `run`. */
function playing(type, change) {
  return {
    when: ({ game }) => game && !game.result,
    async run({ model, window, real, computer }) {
      const { deal, moves } = window.game;
      const text = await real.type(type(deal.line.slice(moves)));
      const win = rules.play(model, window, change(deal.line.length - moves));
      if (win) checkWin(win, text, computer);
    },
  };
}

const ACTIONS = {
  move: playing(
    ([next]) => next,
    () => ({ moves: 1 }),
  ),
  win: playing(
    (rest) => rest.join(' '),
    (moves) => ({ moves }),
  ),
  hint: playing(
    () => 'hint',
    () => ({ help: ['hint'] }),
  ),
  solve: playing(
    () => 'solve',
    () => ({ help: ['solve'] }),
  ),
  undo: {
    when: ({ game }) => game?.moves > 0 || game?.result,
    async run({ model, window, real }) {
      await real.type('undo');
      rules.play(model, window, { help: ['undo'], moves: window.game.result === 'lost' ? 0 : -1 });
    },
  },
  retry: {
    when: ({ game }) => game?.moves > 0,
    async run({ model, window, real }) {
      await real.type('retry 1');
      rules.play(model, window, { help: ['retry'], moves: -window.game.moves });
    },
  },
  again: {
    when: ({ game }) => game,
    async run({ model, window, real }) {
      await real.type('again');
      rules.discard(model, window, true);
    },
  },
  r: {
    when: ({ game }) => game,
    async run({ model, window, real }) {
      await real.type('r');
      rules.discard(model, window, false);
    },
  },
  'r, resume': {
    when: ({ game }) => game?.try && !game.result && rules.isOpen(game),
    async run({ model, window, real }) {
      const { game } = window;
      await real.type('r', 'resume');
      rules.discard(model, window, false);
      rules.resume(model, window, game);
    },
  },
  name: {
    async run({ model, window, real }) {
      const { game } = window;
      const other = PLAYERS.find((name) => name !== window.player);
      await real.type(`name ${other}`);
      rules.leave(model, window);
      rules.becomePlayer(model, window, other);
      if (game) rules.deal(model, window, game.deal);
    },
  },
  deal: {
    when: ({ game }, model, { deal }) => deal !== 'free' && game?.deal !== dealNamed(deal, model),
    async run({ model, window, real }, { deal }) {
      await real.type(dealNamed(deal, model).typed);
      choose(model, window, dealNamed(deal, model));
    },
  },
  resume: {
    when: (window, model) => otherGame(model, window),
    async run({ model, window, real }) {
      const game = otherGame(model, window);
      await real.type(`resume gridmatch ${game.deal.seed}`);
      rules.resume(model, window, game);
    },
  },
  midnight: {
    when: (_, { today }) => today < DAYS - 1,
    run({ model, computer }) {
      computer.clock.set(`${addDays(MONDAY, ++model.today)}T00:00:01`);
    },
  },
  restart: {
    async run(context, choices) {
      await close(context, choices.close);
      await open(context, choices);
    },
  },
};

async function close({ model, window, real, computer }, how) {
  if (how === 'kill') return;
  await (how === 'x' ? real.type('x') : real.endInput());
  same([real.status, real.errors()], [0, ''], 'status and errors');
  rules.exit(model, window);
  checkUnfinished(model, computer);
}

async function open({ model, at, computer, windows }, choices) {
  const { frontend, folder, player, resumes } = choices;
  const { flag, isPipe, piped } = FRONTENDS[frontend];
  const window = { folder, piped, reachesAll: !piped, held: [] };
  model.windows[at] = window;
  rules.becomePlayer(model, window, player);
  // `matchbox resume` reaches any game, even through a pipe.
  const games = resumes ? offered(model, { ...window, reachesAll: true }) : [];
  const latest = games.findLast(({ deal }) => !(deal.day < model.today)) ?? games.at(-1);
  window.reachesAll ||= latest !== undefined;
  const deal = dealNamed(choices.deal, model);
  if (latest) rules.resume(model, window, latest);
  else choose(model, window, deal);
  const args = `${latest ? 'resume' : deal.args} --name ${player} ${flag}`;
  windows[at] = await computer.open(args, { folder, piped: isPipe });
}

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, n]) => Array(n).fill(name)));

const dealChoice = weighted({ free: 2, puzzle: 2, today: 3, yesterday: 1 });
const startChoices = {
  frontend: weighted({ terminal: 3, '-i': 1, pipe: 1, json: 1 }),
  folder: fc.constantFrom(...FOLDERS),
  player: weighted({ Ann: 3, Bob: 1 }),
  deal: dealChoice,
  resumes: fc.boolean(),
};
const CHOICES = {
  deal: { deal: dealChoice },
  restart: { close: fc.constantFrom('x', 'end of input', 'kill'), ...startChoices },
};
const WEIGHTS = { move: 5, win: 3, restart: 3, deal: 2, resume: 2, undo: 2 };

function command(name, at, choices) {
  const { when = () => true, run } = ACTIONS[name];
  return {
    check: (model) => Boolean(when(model.windows[at], model, choices)),
    async run(model, { computer, windows }) {
      const [window, real] = [model.windows[at], windows[at]];
      await run({ model, at, computer, windows, window, real }, choices);
      const { game } = model.windows[at];
      if (game && !game.result) same(windows[at].move(), game.moves + 1, 'the move number');
      checkUnfinished(model, computer);
    },
    toString: () => ['AB'[at], name, ...Object.values(choices)].join(' '),
  };
}

const commands = Object.keys(ACTIONS).flatMap((name) =>
  Array(WEIGHTS[name] ?? 1).fill(
    fc
      .tuple(fc.constantFrom(0, 0, 1), fc.record(CHOICES[name] ?? {}))
      .map(([at, choices]) => command(name, at, choices)),
  ),
);

test(`${HISTORIES} histories count as the model says`, async () => {
  const start = fc.record(startChoices);
  const history = fc.commands(commands, { maxCommands: 30, size: 'max' });
  const property = fc.asyncProperty(start, start, history, async (first, second, steps) => {
    const model = rules.createModel();
    const real = { computer: createComputer(), windows: [] };
    await open({ model, at: 0, ...real }, first);
    await open({ model, at: 1, ...real }, second);
    await fc.asyncModelRun(() => ({ model, real }), steps);
    await checkTotals(model, real.computer);
  });
  await assertProperty(property, HISTORIES);
});
