import type { Attachment } from 'svelte/attachments';

/** A click is one of a run if it comes this soon after the last, and this near. */
const RUN_MS = 500;
const RUN_PIXELS = 8;
/** An element that goes later than this after a click did not go because of it. */
const CAUSE_MS = 2000;

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

function swallowRun(last: MouseEvent): void {
  const listening = new AbortController();
  let timer = setTimeout(() => listening.abort(), RUN_MS);
  function swallow(event: MouseEvent) {
    if (Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > RUN_PIXELS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    clearTimeout(timer);
    timer = setTimeout(() => listening.abort(), RUN_MS);
  }
  for (const name of PRESS_EVENTS)
    addEventListener(name, swallow, { capture: true, signal: listening.signal });
}

/** For an element that a click may take away: the rest of a run of clicks does not land on what was under it. */
export const catchStrayClicks: Attachment<HTMLElement> = (element) => {
  let last: MouseEvent | undefined;
  // A key's click has no `detail`.
  const note = (event: MouseEvent) => (last = event.detail ? event : undefined);
  element.addEventListener('click', note, true);
  return () => {
    element.removeEventListener('click', note, true);
    if (last && performance.now() - last.timeStamp < CAUSE_MS) swallowRun(last);
  };
};
