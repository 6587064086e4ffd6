// A double click or a held key acts once. By the second time, something else may be under the pointer or in focus.

import { isTextField } from './typing';

let firstClicked: Element | null = null;

/** A button that is meant to be clicked again and again says so with `data-repeats`. */
export function ignoreSecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest('button, label, [role=option]');
  if (event.detail === 1) firstClicked = control;
  if (event.detail < 2 || !control) return;
  if (control === firstClicked && !control.matches('button:not([data-repeats])')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreHeldKey(event: KeyboardEvent): void {
  const acts =
    event.key === 'Enter'
      ? !(event.target instanceof HTMLTextAreaElement)
      : event.key === 'Delete' && !isTextField(event.target);
  if (!event.repeat || !acts) return;
  event.preventDefault();
  event.stopPropagation();
}
