// A computer whose records hold won dailies.
import { formatRow, HEADER } from '../../src/store/records/format.ts';
import { createComputer, HOME, MONDAY } from './computer.ts';

/** Records of won dailies, with these fields changed. */
export function dailyRecords(changes) {
  const line = ({ day = MONDAY, ...change }) =>
    formatRow({
      when: '',
      name: 'Ann',
      game: 'gridmatch',
      options: 'level 2',
      seed: day,
      day,
      result: 'won',
      moves: 6,
      measure: 0,
      seconds: 9,
      stars: 2,
      ...change,
    });
  return `${HEADER}${changes.map(line).join('\n')}\n`;
}

export const computerWith = (changes) =>
  createComputer({ [`${HOME}/records.txt`]: dailyRecords(changes) });

export const cardOn = (computer, flags = '') => computer.run(`share ${flags}`, [], { piped: true });
