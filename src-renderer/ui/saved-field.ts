import { forgetTyping } from './typing';
import { tick } from 'svelte';

type FieldEvent<Kind> = Kind & { currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement };

const isUnreadable = ({ validity }: { validity: ValidityState }) =>
  validity.badInput || validity.patternMismatch;

let labelBeingSaved: string | undefined;

/** A refusal opens with the stored name of a figure, such as "Gestation days:". The GM knows it by its box's label. */
export const withFieldLabel = (refusal: string): string =>
  refusal.replace(/^(\w+ ){0,3}\w+(?=: )/, (name) => labelBeingSaved ?? name);

/** Handlers for a field that is edited in place. It goes back to the stored value on Escape or a refusal. */
export function savedField(stored: () => string, save: (typed: string) => unknown) {
  function revert(field: FieldEvent<Event>['currentTarget']) {
    field.removeAttribute('data-typing');
    field.value = stored();
  }

  return {
    oninput: ({ currentTarget }: FieldEvent<Event>) => currentTarget.toggleAttribute('data-typing', true),

    /** Text that is no number, such as "2-", reads as an empty box. It is never saved, and goes when the GM moves on. */
    onblur: ({ currentTarget: field }: FieldEvent<Event>) => isUnreadable(field) && revert(field),

    async onchange({ currentTarget: field }: FieldEvent<Event>) {
      if (isUnreadable(field)) return void (field === document.activeElement && field.reportValidity());
      field.removeAttribute('data-typing');
      forgetTyping(field);
      labelBeingSaved = field.labels?.[0]?.textContent?.trim();
      await save(field.value);
      await tick();
      labelBeingSaved = undefined;
      if (field.isConnected && !field.hasAttribute('data-typing')) field.value = stored();
    },

    onkeydown(event: FieldEvent<KeyboardEvent>) {
      const field = event.currentTarget;
      if (event.key !== 'Escape') return;
      if (field.hasAttribute('data-typing')) event.preventDefault();
      revert(field);
      field.blur();
    },
  };
}

/** Leaving a field is what saves it, and a field that is taken off the screen is never left. */
export const saveTyping = (): void =>
  document.querySelector<HTMLElement>('[data-typing]:focus, [data-typing] :focus')?.blur();

/** Enter finishes the box, as leaving it does, and not the form around it. */
export function finishBox(event: KeyboardEvent): void {
  const box = event.target;
  if (event.key !== 'Enter' || !(box instanceof HTMLInputElement || box instanceof HTMLSelectElement)) return;
  event.preventDefault();
  box.blur();
  box.focus();
}
