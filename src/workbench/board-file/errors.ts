import type { Result } from '../../base/result.ts';
import type { RowsError } from '../../board/rows.ts';

/** Why text is not a board. The refusal that carries it has the line number. */
export type BoardError =
  | RowsError
  | { readonly kind: 'noBoard' }
  | { readonly kind: 'notOneSymbol' | 'unlikeTheRest'; readonly text: string }
  /** `rows` and `columns` are the board's size if the doubtful part is taken for squares. */
  | ({ readonly kind: 'ambiguous'; readonly other: Margin } & Size)
  | ({ readonly kind: 'wrongSize'; readonly text: string } & Size)
  | { readonly kind: 'wrongCount'; readonly count: number; readonly boards: number }
  | { readonly kind: 'rowOrComment' | 'brokenFrame' | 'misalignedFrame' }
  | { readonly kind: 'missingFrameRow'; readonly expected: string; readonly found: string }
  | ({ readonly kind: 'wrongIdLength'; readonly numbers: number } & Size)
  | { readonly kind: 'wrongIdColour' | 'otherPuzzle'; readonly text: string }
  | { readonly kind: 'randomSeed' | 'incompleteSave' };

/** What may stand beside a board's squares. */
export type Margin = 'size' | 'columnLabels' | 'rowLabels';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export type BoardResult<T> = Result<T, BoardError>;
