import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { GAMES } from '../../src/games/registry.ts';
import { RUNS } from '../support/fuzz.ts';
import { lastReply, runInMemory } from '../support/in-memory.ts';
import { flagsOf, GAME_VARIANTS } from '../support/variants.ts';

const COMMANDS = Math.min(100_000, RUNS * 2);
const PER_SITTING = 200;
const OTHERS = [
  'undo',
  'undo',
  'redo',
  'hint',
  'z99',
  '',
  '3/45',
  'turn 1',
  'tiles',
  'lift',
  '\x1b[A',
  'help',
  'name Zoë',
  'save',
  'load',
];
const RARE = [
  'r',
  'again',
  'solve',
  'review',
  'coach',
  'coach',
  'coach off',
  'level 2',
  'menu back',
  'records',
];

test.each(GAMES.map(({ info }) => info.id))(
  `%s takes ${COMMANDS} random commands, as JSON and as text`,
  async (id) => {
    const random = createRandom(id, 'commands');
    const ways = GAME_VARIANTS.filter(({ game }) => game.info.id === id);
    for (let sitting = 0; sitting < COMMANDS / PER_SITTING; sitting++) {
      const args = [
        id,
        ...flagsOf(ways.at(-1 - (sitting % ways.length)).settings),
        '--seed',
        String(sitting),
      ];
      const typed = [];
      const player = (out) => {
        if (typed.length === PER_SITTING) return undefined;
        const { legal } = lastReply(out);
        const dice = random.below(20);
        typed.push(
          random.pick(dice === 0 || legal.length === 0 ? RARE : dice < 8 ? OTHERS : legal),
        );
        return typed.at(-1);
      };
      for (const { err, status } of [
        await runInMemory([...args, '--json'], player),
        await runInMemory(args, typed),
      ]) {
        const faults = err.replace(/^matchbox: The earlier \S+ is kept as .*\n/gm, '');
        expect({ err: faults, status, commands: typed.length }, args.join(' ')).toEqual({
          err: '',
          status: 0,
          commands: PER_SITTING,
        });
      }
    }
  },
);
