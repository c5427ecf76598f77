// The eight rules of how a play counts, as a model that shares no code with the program.
// A date is a count of days. A records file is named by its folder.

const MOST_STARS = { hint: 1, solve: 1, undo: 2 };

export function createModel() {
  return {
    today: 0,
    /** Each try that has a line in the records, in the order of the lines that count. */
    recorded: [],
    /** Every win, the later ones of a try included. */
    wins: [],
    /** The latest last. */
    unfinished: [],
    lastFile: {},
    windows: [],
  };
}

const isSame = (a, b) => a.player === b.player && a.deal === b.deal;

export const unfinishedAt = (model, place) =>
  model.unfinished.find((game) => isSame(game.try, place));

function forget(model, place) {
  model.unfinished = model.unfinished.filter((game) => !isSame(game.try, place));
}

function keep(model, game) {
  forget(model, game.try);
  model.unfinished.push({ ...game });
}

/** Rule 1: a try is one game, which is its first end, or else a `quit`. */
function record(model, attempt, result) {
  if (attempt.result === 'won' || attempt.result === 'lost') return;
  attempt.result = result;
  model.recorded = [...model.recorded.filter((other) => other !== attempt), attempt];
}

/** Rule 8. */
export function becomePlayer(model, window, player) {
  const holds = (file, who) =>
    model.recorded.some((one) => one.file === file && (!who || one.player === who));
  const here = window.folder;
  const others = [model.lastFile[player], here, model.lastFile.anyone];
  const file = window.piped || holds(here, player) ? here : others.find((one) => holds(one));
  window.player = player;
  useFile(model, window, file ?? here);
}

function useFile(model, window, file) {
  window.file = file;
  if (!window.piped) Object.assign(model.lastFile, { [window.player]: file, anyone: file });
}

export function deal(model, window, dealt, help = []) {
  leave(model, window);
  window.game = { deal: dealt, moves: 0, help };
}

export function resume(model, window, game) {
  leave(model, window);
  window.game = { ...game };
  useFile(model, window, game.try.file);
}

/** Rules 1 and 5: leaving records a `quit`. A pipe's game is written only now. */
export function leave(model, window) {
  const { game } = window;
  window.game = undefined;
  if (!game?.try || game.ended) return;
  record(model, game.try, 'quit');
  if (window.piped && window.changed) keep(model, game);
  window.changed = false;
}

/** Rule 5: `r` and `again` remove the unfinished game. Rule 4: a solution is not forgotten. */
export function discard(model, window, isSameDeal) {
  const { game } = window;
  window.changed = false;
  leave(model, window);
  if (game.try) forget(model, game.try);
  const help = game.help.filter((kind) => kind === 'solve');
  if (isSameDeal) deal(model, window, game.deal, help);
}

/** Rule 2. It starts the deal over, if the player has left it unfinished. */
function begin(model, { player, file, game }) {
  const attempt = { player, file, deal: game.deal, began: model.today };
  const left = unfinishedAt(model, attempt);
  const isRecorded = model.recorded.some((one) => one.file === file && isSame(one, attempt));
  if (left) record(model, left.try, 'quit');
  forget(model, attempt);
  return { ...attempt, replay: isRecorded || left !== undefined };
}

/** A move or help. It gives the facts of a win. */
export function play(model, window, { moves = 0, help = undefined }) {
  const { game } = window;
  game.try ??= begin(model, window);
  game.help = help ? [...game.help, help] : game.help;
  game.moves += moves;
  game.ended = help === 'solve' ? 'lost' : game.moves === game.deal.line.length && 'won';
  window.changed = !game.ended;
  if (!game.ended) return window.piped ? undefined : keep(model, game);

  const { try: attempt, deal: dealt } = game;
  const isFirstEnd = attempt.result !== 'won' && attempt.result !== 'lost';
  record(model, attempt, game.ended);
  forget(model, attempt);
  if (game.ended === 'lost') return undefined;
  const stars = Math.min(3, ...game.help.map((kind) => MOST_STARS[kind]));
  const { day } = dealt;
  const late = day !== undefined && (attempt.began !== day || model.today > day + 1);
  const win = { ...attempt, stars, late, isFirstEnd };
  model.wins.push(win);
  return win;
}

/** What `records` and `course` must say of a player. Rule 3: rewards come from every win. */
export function totalsOf(model, file, player) {
  const isTheirs = (one) => one.file === file && one.player === player;
  const tries = model.recorded.filter(isTheirs);
  const wins = model.wins.filter(isTheirs);
  const count = (result) => tries.filter((one) => one.result === result).length;
  const firsts = tries.filter((one) => !one.replay && one.result !== 'quit');
  const isKept = (day) => wins.some((win) => win.deal.day === day && !win.late);
  const lastDay = isKept(model.today) ? model.today : model.today - 1;
  let dailyStreak = 0;
  while (isKept(lastDay - dailyStreak)) dailyStreak++;
  return {
    games: tries.length,
    won: count('won'),
    lost: count('lost'),
    quit: count('quit'),
    streak: firsts.length - 1 - firsts.findLastIndex((one) => one.result === 'lost'),
    dailyStreak,
    stars: Math.max(0, ...wins.filter((win) => win.deal.isPuzzle).map((win) => win.stars)),
  };
}
