import { diceStream, seedState } from '@houndmaster/rules/dice/stream';

/** Ends an input maker for which the campaign holds nothing, such as a dead person to raise. */
export class NothingToChoose extends Error {}

/** Seeded choices. They are drawn apart from any campaign's dice. */
export class Random {
  private stream;

  constructor(seed) {
    this.stream = diceStream(seedState(seed));
  }

  between(least, most) {
    return least + this.stream.next(most - least + 1) - 1;
  }

  oneIn(times) {
    return this.between(1, times) === 1;
  }

  flag() {
    return this.oneIn(2);
  }

  oneOf(items) {
    const all = [...items];
    if (!all.length) throw new NothingToChoose();
    return all[this.between(0, all.length - 1)];
  }

  /** Usually one that suits, but now and then any, so that warnings and refusals are met too. */
  likely(items, suits) {
    const all = [...items];
    const suited = all.filter(suits);
    return this.oneOf(suited.length && !this.oneIn(8) ? suited : all);
  }

  /** From one to `most` different items, in any order. */
  someOf(items, most = 3) {
    const left = [...items];
    if (!left.length) throw new NothingToChoose();
    const length = this.between(1, Math.min(most, left.length));
    return Array.from({ length }, () => left.splice(this.between(0, left.length - 1), 1)[0]);
  }

  noneOrSomeOf(items, most = 3) {
    const all = [...items];
    return all.length && this.flag() ? this.someOf(all, most) : [];
  }

  /** Keeps each field half of the time. */
  someFields(fields) {
    return Object.fromEntries(Object.entries(fields).filter(() => this.flag()));
  }

  listOf(most, make) {
    return Array.from({ length: this.between(1, most) }, make);
  }

  /** The number lets a text be traced through files and screens. */
  text(stem) {
    return `${stem} ${this.between(1, 999_999)}`;
  }

  dice() {
    return this.oneOf(['1d4', '1d6+1', '2d4', '1d8-1']);
  }
}
