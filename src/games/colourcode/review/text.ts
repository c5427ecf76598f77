import { type Comparison, isMistake } from '../../reviewer.ts';
import type { Mistake } from '../analysis.ts';
import { formatMove } from '../moves.ts';
import { slotOf } from '../slots.ts';
import { formatPlacedTile } from '../stack.ts';
import { type TileVerdict, tileOf } from './verdicts.ts';

const FAULTS: Readonly<Record<Mistake['kind'], string>> = {
  wronglyTurned: 'it is wrongly turned',
  tooLow: 'it goes higher up',
  tooHigh: 'it goes lower down',
  notNeeded: 'it is not needed',
};

export function describe(verdict: TileVerdict): Comparison {
  const { grade, played, better, attempt, layer } = verdict;
  const { mistake } = attempt;
  const placed = tileOf(played);
  if (mistake && isMistake(verdict)) {
    const fits = formatPlacedTile(mistake.better);
    const start = better && formatMove(better) !== fits ? ` Better: '${formatMove(better)}'.` : '';
    return {
      played: `No right stack has tile ${formatPlacedTile(mistake.played)} there, as layer ${mistake.layer}: ${FAULTS[mistake.kind]}.`,
      better: `Tile ${fits} fits as layer ${mistake.layer}.${start}`,
    };
  }
  if (!placed) return { played: `'${formatMove(played)}' took a tile out of the stack.` };
  const tile = `Tile ${formatPlacedTile(placed)}`;
  if (grade === 'good') return { played: `${tile} was right.` };
  if (layer === 0 || !mistake) return { played: `${tile} did not stay in the stack.` };
  const side = layer > slotOf(attempt.stack, mistake.played.tile) ? 'under' : 'over';
  return { played: `${tile} is not judged: layer ${mistake.layer}, ${side} it, was wrong.` };
}
