const MARGIN = 6;

/** Puts an open popover under its anchor, or over it where there is no room, and inside the window. */
export function placeBeside(popover: HTMLElement, anchor: Element): void {
  const box = anchor.getBoundingClientRect();
  Object.assign(popover.style, { inset: 'auto', left: '0', top: '0' });
  const { offsetWidth: width, offsetHeight: height } = popover;
  const fitsBelow = box.bottom + height + MARGIN * 2 < innerHeight;
  popover.style.left = `${Math.max(MARGIN, Math.min(box.left, innerWidth - width - MARGIN))}px`;
  popover.style.top = `${fitsBelow ? box.bottom + MARGIN : Math.max(MARGIN, box.top - height - MARGIN)}px`;
}
