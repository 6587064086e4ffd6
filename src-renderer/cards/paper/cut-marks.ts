import type { Side } from '@houndmaster/rules/print/imposition';
import { Ink, PIXELS_PER_POINT } from './ink';

const GAP = 4;
const LENGTH = 18;
const DASH = 4;

/** Ticks outside the cards for each cut, a small cross where two cuts meet, and a dashed line for a fold. */
export function cutMarks(marks: NonNullable<Side<unknown>['marks']>): Ink {
  const pixels = (points: number[]) => points.map((point) => point * PIXELS_PER_POINT);
  const [xs, ys] = [pixels(marks.down), pixels(marks.across)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const ink = new Ink();
  for (const x of xs)
    ink.line('hairline', x, top - GAP, 0, -LENGTH).line('hairline', x, bottom + GAP, 0, LENGTH);
  for (const y of ys) ink.line('hairline', left - GAP, y, -LENGTH).line('hairline', right + GAP, y, LENGTH);
  for (const x of xs)
    for (const y of ys) ink.line('ruling', x - GAP, y, 2 * GAP).line('ruling', x, y - GAP, 0, 2 * GAP);
  for (const x of pixels(marks.fold ? [marks.fold] : []))
    for (let y = top - LENGTH; y < bottom + LENGTH; y += 2 * DASH) ink.line('ruling', x, y, 0, DASH);
  return ink;
}
