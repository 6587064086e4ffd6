let firstPressed: Element | null = null;

/** A first click may remove its row, so the second click of a double one must not press the button that takes its place. */
export function ignoreStrayClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (event.detail < 2) firstPressed = button;
  else if (button && button !== firstPressed) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** For a button that a double click must press only once. */
export const oncePerClick =
  (act: () => unknown) =>
  (event: MouseEvent): unknown =>
    event.detail < 2 && act();
