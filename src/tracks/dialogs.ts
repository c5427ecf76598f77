// The tracks' pages in the full screen. Listed apart so that the line mode never loads them.
import type { PageDialogs } from '../frontends/fullscreen/ui-state.ts';
import { mapDialog } from './course/map-dialog.ts';
import { calendarDialog } from './daily/calendar-dialog.ts';

/** A track that is not listed has its page shown as text. */
export const PAGE_DIALOGS: PageDialogs = { course: mapDialog, daily: calendarDialog };
