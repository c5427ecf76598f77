// The eight rules of how a play counts, as a model that shares no code with the program.
// A date is a count of days, and a records file is named by its folder.

const MOST_STARS = { hint: 1, solve: 1, solution: 1, retry: 1, undo: 2 };

export function createModel() {
  return {
    today: 0,
    time: 0,
    /** Each try that has a line in the records, in the order of the lines that count. */
    recorded: [],
    /** Every win, the later ones of a try included. */
    wins: [],
    /** The unfinished games in the data folder. */
    unfinished: [],
    files: new Set(),
    /** The records file that was last used by each player, and by `anyone`. */
    lastFile: {},
    windows: [],
  };
}

const isSameDeal = (a, b) => a.player === b.player && a.deal === b.deal;
const hasEnded = ({ result }) => result === 'won' || result === 'lost';

/** The player's unfinished games that a window knows of, the latest last. A pipe holds its own. */
export function gamesIn(model, { player, file, reachesAll, held }) {
  const stored = model.unfinished.filter((one) => !held.some((h) => isSameDeal(h.try, one.try)));
  return [...stored.sort((a, b) => a.time - b.time), ...held].filter(
    (game) => game.try.player === player && (reachesAll || game.try.file === file),
  );
}

/** A game that another window has finished is no longer offered. */
export const isOpen = (game) => game.wasOver || !hasEnded(game.try);

function store(model, game) {
  const isOther = (one) => !isSameDeal(one.try, game.try);
  model.unfinished = [...model.unfinished.filter(isOther), game];
}

function forget(model, window, attempt) {
  model.unfinished = model.unfinished.filter((game) => game.try !== attempt);
  window.held = window.held.filter((game) => game.try !== attempt);
}

function savedGame(model, window) {
  const games = gamesIn(model, window).filter(({ deal }) => deal === window.game.deal);
  return games.find((game) => game.try === window.game.try) ?? games.at(-1);
}

/** Rule 5: the game takes the place of any other try at its deal, which then counts as left. */
function keep(model, window) {
  const { game } = window;
  const other = savedGame(model, window)?.try;
  if (other && other !== game.try && !other.result) record(model, other, 'quit');
  forget(model, window, other === game.try && window.piped ? undefined : other);
  model.files.add(game.try.file);
  if (window.awaitsGame) useFile(model, window, window.file);
  game.time = ++model.time;
  if (window.piped)
    window.held = [...window.held.filter((one) => one.try !== game.try), { ...game }];
  else store(model, { ...game });
}

/** Rule 1: a try is one game, which is its first end, or else a `quit`. */
function record(model, attempt, result) {
  if (hasEnded(attempt)) return;
  attempt.result = result;
  model.recorded = [...model.recorded.filter((other) => other !== attempt), attempt];
}

/** Rule 8. */
export function becomePlayer(model, window, player) {
  const { folder: here, piped } = window;
  const hasPlayer = (file) => model.recorded.some((t) => t.file === file && t.player === player);
  const { [player]: own, anyone } = model.lastFile;
  const inTurn = [hasPlayer(here) && here, own, hasPlayer(anyone) && anyone, here, anyone];
  window.player = player;
  useFile(model, window, (!piped && inTurn.find((file) => model.files.has(file))) || here);
}

function useFile(model, window, file) {
  window.file = file;
  if (window.piped) return;
  // A file is remembered only once it exists.
  window.awaitsGame = !model.files.has(file);
  const remembered = window.awaitsGame ? model.lastFile[window.player] : file;
  Object.assign(model.lastFile, { [window.player]: remembered, anyone: remembered });
}

export function deal(model, window, dealt) {
  const last = window.game?.deal === dealt ? window.game : { help: [] };
  leave(model, window);
  // Rule 4.
  const wasShown = last.help.includes('solve') || (last.help.includes('solution') && !last.wasOver);
  const isReplay = Boolean(last.try || last.isReplay);
  window.game = { deal: dealt, moves: 0, help: wasShown ? ['solution'] : [], isReplay };
  window.game.isReplay = hasEarlierTry(model, window);
}

export function resume(model, window, game) {
  leave(model, window);
  window.game = { ...game };
  if (window.file !== game.try.file) useFile(model, window, game.try.file);
  if (savedGame(model, window)?.try !== game.try) keep(model, window);
}

export function leave(model, window) {
  const { game } = window;
  window.game = undefined;
  if (!game?.try) return;
  record(model, game.try, 'quit');
  if (!isOpen(game)) forget(model, window, game.try);
}

/** `r` and `again`. */
export function discard(model, window, isAgain) {
  const { game } = window;
  forget(model, window, game.try);
  if (isAgain) deal(model, window, game.deal);
  else leave(model, window);
}

export function exit(model, window) {
  leave(model, window);
  for (const game of window.held) store(model, game);
}

/** Rule 2. */
function hasEarlierTry(model, window) {
  const { player, file, game } = window;
  const place = { player, deal: game.deal };
  const isRecorded = model.recorded.some((one) => one.file === file && isSameDeal(one, place));
  return game.isReplay || isRecorded || savedGame(model, window) !== undefined;
}

/** A move or help. It gives the facts of a win. */
export function play(model, window, { moves = 0, help = [] }) {
  const { game, player, file } = window;
  const { line, day } = game.deal;
  const began = model.today;
  game.try ??= { player, file, deal: game.deal, began, replay: hasEarlierTry(model, window) };
  const saved = savedGame(model, window);
  game.help = [...game.help, ...(saved?.try === game.try ? saved.help : []), ...help];
  game.moves += moves;
  game.result = help.includes('solve') ? 'lost' : game.moves === line.length && 'won';
  if (isOpen(game)) keep(model, window);
  if (!game.result) return undefined;

  const isFirstEnd = !hasEnded(game.try);
  const isNews = game.result === 'won' && game.wasOver !== 'won';
  game.wasOver = game.wasOver === 'won' ? 'won' : game.result;
  record(model, game.try, game.result);
  forget(model, window, game.try);
  if (!isNews) return undefined;
  const stars = Math.min(3, ...game.help.map((kind) => MOST_STARS[kind]));
  // Rule 3.
  const late = day !== undefined && (game.try.began !== day || model.today > day + 1);
  model.wins.push({ ...game.try, stars, late, isFirstEnd });
  return model.wins.at(-1);
}

/** What `records` and `course` must say of a player. */
export function totalsOf(model, file, player) {
  const isTheirs = (one) => one.file === file && one.player === player;
  const tries = model.recorded.filter(isTheirs);
  const wins = model.wins.filter(isTheirs);
  const count = (result) => tries.filter((one) => one.result === result).length;
  const firsts = tries.filter((one) => !one.replay && hasEnded(one));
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
