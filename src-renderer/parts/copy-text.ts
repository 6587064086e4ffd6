import { notices } from '../app/notices.svelte';

/**
 * Puts text on the clipboard, or says that it could not. Call it straight from a key press or a click.
 * It goes by a copy event, because `navigator.clipboard` needs a permission and the app grants none.
 */
export function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  if (!copied) notices.error('The clipboard could not be reached, so nothing was copied.');
  return copied;
}
