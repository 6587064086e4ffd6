import type { Attachment } from 'svelte/attachments';
import { placeBeside } from './place';

const HOVER_DELAY_MS = 250;

let bubble: HTMLElement | undefined;

function tipBubble(): HTMLElement {
  if (bubble) return bubble;
  bubble = Object.assign(document.createElement('div'), { id: 'tip', role: 'tooltip', popover: 'manual' });
  bubble.style.cssText =
    'max-width: 24rem; padding: var(--gap-1) var(--gap-2); white-space: pre-line; pointer-events: none';
  return bubble;
}

/** Explains an element on hover or focus: `{@attach tip(() => '6 - 2 = 4')}`. The words are made only when shown. */
export const tip =
  (words: string | (() => string)): Attachment<HTMLElement> =>
  (anchor) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let showing = false;
    const show = () => {
      const shown = tipBubble();
      shown.textContent = typeof words === 'string' ? words : words();
      (anchor.closest('dialog, main, header, nav') ?? document.body).append(shown);
      shown.showPopover();
      placeBeside(shown, anchor);
      anchor.setAttribute('aria-describedby', 'tip');
      showing = true;
    };
    const hide = () => {
      clearTimeout(timer);
      if (!showing) return;
      bubble?.remove();
      anchor.removeAttribute('aria-describedby');
      showing = false;
    };
    const listeners: Record<string, (event: Event) => unknown> = {
      pointerenter: () => (timer = setTimeout(show, HOVER_DELAY_MS)),
      focusin: ({ target }) => (target as Element).matches(':focus-visible') && show(),
      pointerleave: hide,
      pointerdown: hide,
      focusout: hide,
      keydown: hide,
    };
    for (const [name, listener] of Object.entries(listeners)) anchor.addEventListener(name, listener);
    return () => {
      hide();
      for (const [name, listener] of Object.entries(listeners)) anchor.removeEventListener(name, listener);
    };
  };
