import { createCatalogue } from '../frontends/commands.ts';
import { GAMES } from '../games/registry.ts';
import type { Catalogue } from '../session/session.ts';
import { course } from './course/track.ts';
import { daily } from './daily/track.ts';
import { free } from './free/track.ts';
import { ladder } from './ladder/track.ts';

/**
 * Every game and every track. Free play comes first, to get the deals that no other track claims.
 */
export const CATALOGUE: Catalogue = createCatalogue(GAMES, [free, course, daily, ladder]);
