// Compiled against the installed package by install.test.ts. Each marked line must be an error.
import {
  colourcode,
  deal,
  gridmatch,
  legalMoves,
  type MemoryMove,
  memory,
  type Position,
  play,
  solve,
} from 'matchbox-games';

/** Calls that compiled against the first release. */
export function released(game: string, options: Record<string, string | number | boolean>) {
  const step = (position: Position): Position => play(position, legalMoves(position)[0] ?? '');
  const start: Position = deal('gridmatch', '1', { size: '4x5', symbols: 3 });
  let position = deal('memory', '1', { level: '2', 'max-guesses': 9 });
  position = step(position);
  const keys: Record<string, unknown> = position.state;
  return [
    keys,
    position.state.cards as ({ colour: string; shape: string } | null)[][],
    solve(start.state.board as string[]).moves.reduce(play, start).status satisfies string,
    deal('gridmatch', '1', options).state.board as string[],
    deal('colorcode', '1', { level: Math.max(1, 2) }).state.tiles as Record<string, string[]>,
    deal('Memory', '1').state.guesses,
    deal(game, '1', options).state[game],
    (['gridmatch', 'memory'] as const).map((name) => deal(name, '1').state.left),
  ];
}

export function typed() {
  const cards = memory.play(memory.deal(7, { level: 4, versus: 'computer', skill: 3 }), 'd5');
  const open: MemoryMove | null = memory.observe(cards).open;
  const stack = colourcode.deal('1', { picture: 'crystal-ball', 'max-attempts': 2 });
  const { board } = gridmatch.observe(gridmatch.deal('1', { rules: 'samegame', size: '26x30' }));
  return [
    open,
    memory.observe(cards).versus?.pairs.toFixed(),
    colourcode.observe(stack).stack.reduce(colourcode.play, stack),
    colourcode.play(colourcode.play(stack, 'under 18/270'), 'take 18'),
    gridmatch.play(gridmatch.deal('1', { board }), 'z29'),
    play(deal('memory', '1'), 'a0').state.cards[0]?.[0]?.colour.toUpperCase(),
  ];
}

export function misspelt() {
  // @ts-expect-error
  deal('memroy', '1');
  // @ts-expect-error
  deal('memory', '1', { levle: 2 });
  // @ts-expect-error
  deal('memory', '1', { size: '4x5' });
  // @ts-expect-error
  play(deal('memory', '1'), 'a0').state.crads;
  // @ts-expect-error
  gridmatch.deal('1', { symbol: 3 });
  // @ts-expect-error
  gridmatch.deal('1', { rules: 'samgame' });
  // @ts-expect-error
  memory.deal('1', { level: 5 });
  // @ts-expect-error
  colourcode.deal('1', { picture: 'sunsett' });
  // @ts-expect-error
  gridmatch.observe(gridmatch.deal('1')).lfet;
  // @ts-expect-error
  gridmatch.play(gridmatch.deal('1'), 'c30');
  // @ts-expect-error
  colourcode.play(colourcode.deal('1'), '3/45');
  // @ts-expect-error
  memory.observe(gridmatch.deal('1'));
  // @ts-expect-error
  memory.observe(memory.deal('1')).cards[0]?.[0]?.color;
}
