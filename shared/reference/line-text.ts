import { isRealDie } from '../dice/notation';
import type { Entry, Roll } from '../model/journal';
import { faceRange } from '../words';
import { ruleById } from './chapters';

const dieText = ({ sides, face, good }: Roll) =>
  `${isRealDie(sides) ? `d${sides}: ${face}` : `pick ${face} of ${sides}`}${good ? `, on ${faceRange(good)}` : ''}`;

/** A journal line as plain text, with its dice, its rule and that rule's origin. */
export function lineText({ text, aside, rolls, rule: ruleId = '' }: Entry): string {
  const rule = ruleById(ruleId);
  return [
    text,
    aside,
    rolls && `(${rolls.map(dieText).join('; ')})`,
    rule && `[${rule.title}, ${rule.origin}]`,
  ]
    .filter(Boolean)
    .join(' ');
}
