// Tells typing that has yet to be handed over from a box that only shows something, so that Undo takes back the right one.

export const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.type !== 'checkbox' && target.type !== 'radio');

/** What each box held before the typing began, and what the typing has made of it. */
const typing = new WeakMap<EventTarget, { from: string; to: string }>();

/** A number box gives no value for text such as "2-". */
const textOf = ({ value, validity }: HTMLInputElement | HTMLTextAreaElement) =>
  validity.badInput ? '?' : value;

/** Undefined once the app has emptied the box or put something else in it. */
function typingIn(target: EventTarget | null) {
  const typed = isTextField(target) && typing.get(target);
  return typed && typed.to === textOf(target) ? typed : undefined;
}

export function beforeTyping({ target }: Event): void {
  if (isTextField(target) && !typingIn(target))
    typing.set(target, { from: textOf(target), to: textOf(target) });
}

export function afterTyping({ target }: Event): void {
  if (isTextField(target)) typing.set(target, { from: typing.get(target)?.from ?? '', to: textOf(target) });
}

/** Typing that has all been undone shields the last action only until the GM leaves the box. */
export function leaveTyping({ target }: Event): void {
  const typed = typingIn(target);
  if (target && typed && typed.from === typed.to) typing.delete(target);
}

export const forgetTyping = (field: EventTarget): unknown => typing.delete(field);

/** Undoes or redoes typing in the box that has the focus. False if it holds none. */
export function stepTyping(way: 'undo' | 'redo'): boolean {
  const typed = typingIn(document.activeElement);
  // The browser has one list for all the boxes, and would go on into another's.
  if (typed && (way === 'redo' || typed.from !== typed.to)) document.execCommand(way);
  return !!typed;
}
