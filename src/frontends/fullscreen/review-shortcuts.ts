import type { Round } from '../../session/round.ts';
import { factsAt, mistakesIn, moveCount, playOut } from '../../session/walkthrough.ts';
import { type ReviewView, stepTo } from './review-view.ts';
import { shortcutsFor } from './shortcuts.ts';
import type { Action, RenderContext, Shortcut } from './ui-state.ts';

export function show(view: ReviewView | undefined): Action {
  return { kind: 'review', view };
}

/** The keys of the game's own screen still work, but the bar has no room to list them. */
export function reviewShortcuts(
  view: ReviewView,
  round: Round,
  context: RenderContext,
): Shortcut[] {
  const { now, session } = context;
  const { walkthrough, number } = view;
  const go = (to: number): Action => show(stepTo(view, to, now));
  const unlisted = (key: string, act: Action): Shortcut => ({ key, word: '', act, about: '' });
  const steps = {
    up: -1,
    down: 1,
    'wheel-up': -1,
    'wheel-down': 1,
    home: -Infinity,
    end: Infinity,
  };
  return [
    { key: 'left', word: 'Back', act: go(number - 1) },
    { key: 'right', word: 'Next', act: go(number + 1) },
    ...(walkthrough.kind === 'review' ? reviewKeys : solutionKeys)(view, round, context),
    { key: 'escape', word: view.back ? 'Review' : 'Close', act: show(view.back) },
    ...Object.entries(steps).map(([key, by]) => unlisted(key, go(number + by))),
    ...shortcutsFor(session).map((other) =>
      other.act === 'x' ? other : unlisted(other.key, other.act),
    ),
  ];
}

function reviewKeys(
  view: ReviewView,
  { game, log, noAssist }: Round,
  { now, animated }: RenderContext,
): Shortcut[] {
  const { walkthrough, number } = view;
  const { before, after, verdict, hint } = factsAt(view);
  const mistakes = mistakesIn(walkthrough);
  const mistake = mistakes.find((other) => other > number) ?? mistakes[0];
  const keys: Shortcut[] = [];
  // With no mistake to go to, n goes to the end, which says so.
  keys.push({ key: 'n', word: 'Mistake', act: show(stepTo(view, mistake ?? Infinity, now)) });
  if (!noAssist && (after || mistake || log.now.gaveUp))
    keys.push({ key: 'enter', word: 'Play from here', act: after ? `retry ${number}` : 'retry' });
  if (after && !verdict && !hint) {
    keys.push({ key: 'i', word: 'Hint', act: `review ${number}` });
  } else if (verdict?.line) {
    const better = playOut(game, before, verdict.line);
    const back = stepTo(view, number, now);
    const act = show({ walkthrough: better, number: 1, since: now, playing: animated, back });
    keys.push({ key: 's', word: 'Better', act });
  } else {
    keys.push({ key: 's', word: 'Solution', act: 'solve' });
  }
  return keys;
}

function solutionKeys(view: ReviewView, _round: Round, { now }: RenderContext): Shortcut[] {
  const { walkthrough, number, playing, back } = view;
  const from = number > moveCount(walkthrough) ? 1 : number + 1;
  const toggled = playing
    ? stepTo(view, number, now)
    : { ...stepTo(view, from, now), playing: from <= moveCount(walkthrough) };
  return [
    { key: 'enter', word: playing ? 'Pause' : 'Play', act: show(toggled) },
    // In a review n goes to a mistake, so in a solution n must not ask for a name.
    { key: 'n', word: '', about: '', act: show(stepTo(view, number + 1, now)) },
    ...(back ? [] : [{ key: 'v', word: 'Review', act: 'review' }]),
  ];
}
