// A fighter's marks are the bits of one number, so a state is copied at once and no code lists them by hand.

import { markIds, type Mark } from '../model/scene-vocabulary';

export type Marked = Record<Mark, boolean> & { marks: number };

export const bitsOf = (marks: readonly Mark[]): number =>
  marks.reduce((bits, mark) => bits | (1 << markIds.indexOf(mark)), 0);

export const marksIn = (bits: number): Mark[] => markIds.filter((_, place) => bits & (1 << place));

const accessors = {};
for (const mark of markIds) {
  const bit = bitsOf([mark]);
  Object.defineProperty(accessors, mark, {
    get(this: Marked) {
      return (this.marks & bit) !== 0;
    },
    set(this: Marked, on: boolean) {
      this.marks = on ? this.marks | bit : this.marks & ~bit;
    },
  });
}

/** Lets each mark be read and set by its name. */
export const marked = <Holder extends { marks: number }>(holder: Holder): Holder & Marked =>
  Object.setPrototypeOf(holder, accessors) as Holder & Marked;
