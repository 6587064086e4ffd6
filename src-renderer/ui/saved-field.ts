import { tick } from 'svelte';

type FieldEvent<Kind> = Kind & { currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement };

/** Handlers for a field that is edited in place. It goes back to the stored value on Escape or a refusal. */
export function savedField(stored: () => string, save: (typed: string) => unknown) {
  return {
    oninput: ({ currentTarget }: FieldEvent<Event>) => currentTarget.toggleAttribute('data-typing', true),

    async onchange({ currentTarget: field }: FieldEvent<Event>) {
      field.removeAttribute('data-typing');
      await save(field.value);
      await tick();
      if (field.isConnected && !field.hasAttribute('data-typing')) field.value = stored();
    },

    onkeydown(event: FieldEvent<KeyboardEvent>) {
      const field = event.currentTarget;
      if (event.key !== 'Escape') return;
      if (field.hasAttribute('data-typing')) event.preventDefault();
      field.removeAttribute('data-typing');
      field.value = stored();
      field.blur();
    },
  };
}

/** Leaving a field is what saves it, and a field that is taken off the screen is never left. */
export const saveTyping = (): void => document.querySelector<HTMLElement>('[data-typing]:focus')?.blur();
