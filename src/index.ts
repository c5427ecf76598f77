// The library for bot writers. Every name exported here is a promise, so there are few.
export type { Position } from './frontends/json/position.ts';
export { deal, legalMoves, play } from './library/positions.ts';
export { type Replay, replay, type Solution, solve } from './library/tools.ts';
