// Every command that can be typed at a prompt, in any front end.
import { coach, coachTakes } from '../coach/coach.ts';
import { hint } from '../coach/hint.ts';
import { hasMistakeToCoach } from '../coach/offer.ts';
import { retry, review } from '../coach/review.ts';
import { solution, solve } from '../coach/solution.ts';
import { playUnlessMistake } from '../coach/turn-down.ts';
import {
  again,
  changeLevel,
  changeMode,
  chooseSeed,
  next,
  playCode,
  reset,
} from '../session/commands/deal.ts';
import { inRound } from '../session/commands/lookup.ts';
import { par, redo, undo } from '../session/commands/play.ts';
import {
  back,
  chooseFullscreen,
  chooseLines,
  endSession,
  help,
  listCommands,
  rename,
  showMenu,
} from '../session/commands/player.ts';
import { resume, resumeTakes } from '../session/commands/resume.ts';
import { share } from '../session/commands/share.ts';
import { load, save, showRecords } from '../session/commands/storage.ts';
import { isOver, isParWithheld } from '../session/round.ts';
import type { Catalogue, Command } from '../session/session.ts';

// biome-ignore format: a table
const GAME_COMMANDS: readonly Command[] = [
  { words: ['u', 'undo'], about: 'take a move back', run: inRound(undo) },
  { words: ['redo'], about: 'undo an undo', run: inRound(redo) },
  { words: ['hint'], about: 'name a best move', run: inRound(hint) },
  { words: ['par'], about: 'the result to aim for', fair: (round) => !isParWithheld(round), run: inRound(par) },
  { words: ['solve'], about: 'give up and see how', fair: isOver, run: inRound(solve) },
  { words: ['solution'], argument: 'N', about: 'step through it', takes: 'number', fair: isOver, run: inRound(solution) },
  { words: ['coach'], argument: '[off]', about: 'find a better move', takes: coachTakes, run: inRound(coach) },
  { words: ['review'], argument: '[N]', about: 'see what went wrong', takes: 'number', fair: isOver, run: inRound(review) },
  { words: ['retry'], argument: 'N', about: 'play on from move N', takes: 'word', run: inRound(retry) },
  { words: ['r', 'reset'], about: 'a new deal', fair: true, run: inRound(reset) },
  { words: ['again'], about: 'start this deal over', run: inRound(again) },
  { words: ['level'], argument: '[N]', about: 'go to a level', takes: 'word', fair: true, run: inRound(changeLevel) },
  { words: ['mode'], argument: '[MODE]', about: 'other ways to play', takes: 'line', fair: true, run: inRound(changeMode) },
  { words: ['seed'], argument: 'TEXT', about: 'deal this seed', takes: 'line', run: chooseSeed },
  { words: ['next'], about: 'next puzzle or level', run: next },
];

// biome-ignore format: a table
const OTHER_COMMANDS: readonly Command[] = [
  { words: ['code'], argument: 'CODE', about: "a friend's puzzle", takes: 'word', run: playCode },
  { words: ['share'], about: 'a result to paste', fair: isOver, run: share },
  { words: ['menu'], about: 'choose a game', fair: true, run: showMenu },
  { words: ['back'], about: 'leave the menu', fair: true, run: back },
  { words: ['resume'], about: 'an unfinished game', takes: resumeTakes, run: resume },
  { words: ['save'], argument: '[FILE]', about: 'save this game', takes: 'line', run: save },
  { words: ['load'], argument: '[FILE]', about: 'go on with a save', takes: 'line', run: load },
  { words: ['name'], argument: 'NAME', about: 'change player', takes: 'line', fair: true, run: rename },
  { words: ['records'], about: 'results and bests', fair: isOver, run: showRecords },
  { words: ['fullscreen'], about: 'use mouse and arrows', takes: 'line', fair: true, run: chooseFullscreen },
  { words: ['lines'], about: 'leave the full screen', takes: 'line', fair: true, run: chooseLines },
  { words: ['?', 'help'], about: 'the rules and moves', fair: true, run: help },
  { words: ['commands'], about: 'list every command', fair: true, run: listCommands },
  { words: ['x', 'q', 'quit', 'exit'], about: 'leave Matchbox', takes: 'line', fair: true, run: endSession },
];

/** The commands that `help` has room for under a game's rules, in a window of 24 rows. */
export const COMMON_COMMANDS = [
  'undo',
  'hint',
  'coach',
  'solve',
  'again',
  'reset',
  'level',
  'mode',
  'menu',
  'commands',
  'exit',
];

// biome-ignore format: a list
const IN_A_GAME = ['undo', 'hint', 'coach', 'solve', 'again', 'reset', 'menu', 'fullscreen', 'help', 'exit'];
// biome-ignore format: a list
const RARER = ['redo', 'par', 'review', 'retry', 'solution', 'seed', 'code', 'save', 'load', 'back', 'lines', 'commands'];

/** What `commands` lists under each heading. A command that no list names goes in the middle. */
export function commandGroups({ commands }: Catalogue): [heading: string, names: string[]][] {
  const others = commands
    .flatMap(({ words }) => words.slice(-1))
    .filter((name) => !IN_A_GAME.includes(name) && !RARER.includes(name));
  return [
    ['In a game', IN_A_GAME],
    ['More to play', others],
    ['Less often', RARER],
  ];
}

/** The commands that `help` always lists at the menu. */
const MENU_COMMANDS = [
  'daily',
  'calendar',
  'share',
  'course',
  'ladder',
  'resume',
  'name',
  'records',
  'commands',
  'exit',
];

/** `MENU_COMMANDS`, and before `resume` the first command of each track that has none there. */
export function menuCommands({ tracks }: Catalogue): string[] {
  const unlisted = tracks
    .map(({ commands }) => commands.flatMap(({ words, about }) => (about ? words : [])))
    .filter((words) => !words.some((word) => MENU_COMMANDS.includes(word)))
    .flatMap((words) => words.slice(0, 1));
  return MENU_COMMANDS.toSpliced(MENU_COMMANDS.indexOf('resume'), 0, ...unlisted);
}

export function createCatalogue(games: Catalogue['games'], tracks: Catalogue['tracks']): Catalogue {
  return {
    games,
    tracks,
    commands: [...GAME_COMMANDS, ...tracks.flatMap(({ commands }) => commands), ...OTHER_COMMANDS],
    playMove: playUnlessMistake,
    helpAtEnd: (round) => (hasMistakeToCoach(round) ? 'coach' : undefined),
  };
}
