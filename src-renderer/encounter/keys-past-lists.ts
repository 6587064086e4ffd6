import { saveTyping } from '../ui/saved-field';

/**
 * A list keeps the focus after a choice, and would take N or R as the first letter of another choice. In a scene the
 * letters are the keys of play, so they go to the screen.
 */
export function passLetterToScreen(event: KeyboardEvent): void {
  const { target, key, shiftKey, repeat } = event;
  if (!(target instanceof HTMLSelectElement) || target.closest('dialog')) return;
  if (!/^[a-z]$/i.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // A choice that was made with the arrows is sent before the key is played.
  saveTyping();
  queueMicrotask(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, repeat, bubbles: true })),
  );
}
