// The library for bot writers. Every name exported here is a promise, so there are few.
export type { Position } from './frontends/json/position.ts';
export { deal, legalMoves, play } from './library/positions.ts';
export { colourcode, type GameRules, gridmatch, memory } from './library/rules.ts';
export { type Replay, replay, type Solution, solve } from './library/tools.ts';
export type {
  ColourCodeMove,
  ColourCodeObservation,
  ColourCodeOptions,
  ColourCodeState,
  GridMatchMove,
  GridMatchObservation,
  GridMatchOptions,
  GridMatchState,
  MemoryMove,
  MemoryObservation,
  MemoryOptions,
  MemoryState,
} from './library/types.ts';
