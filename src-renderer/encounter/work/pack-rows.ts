import { isHound, type Fighter } from '@houndmaster/rules/encounter/fight';
import { witsOf } from '@houndmaster/rules/work/chase';
import type { Field } from '@houndmaster/rules/work/field';
import { effectText } from './edit-work';

/** Those who run, with the best at a hazard first. */
export const packRows = <One extends Fighter>(field: Field, runners: readonly One[]) =>
  runners
    .map((one) => {
      if (!isHound(one)) return { one, why: '', wits: -100 };
      const { score, modifier } = witsOf(field, one);
      const why = `Intelligence ${score}${modifier ? `; no handler, ${effectText(modifier)}` : ''}`;
      return { one, why, wits: score - modifier };
    })
    .sort((a, b) => b.wits - a.wits);
