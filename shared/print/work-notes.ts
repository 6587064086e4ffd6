// The figures of a trail, a chase, a hunt or a journey, for the head of its scene's sheet.
import { highestPass } from '../kennel/checks';
import { groundNames, snowNames } from '../model/work-vocabulary';
import { capitalised, count, figure } from '../words';
import { chasePacks, type Pack } from '../work/chase';
import type { Field } from '../work/field';
import { huntNoses } from '../work/hunt';
import { leadNose } from '../work/nose';
import { sledPlan } from '../work/sled';
import { legModifier, trailNoses } from '../work/trail';

const packText = ({ name, move, strength, wits }: Pack) =>
  `${capitalised(name)}: move ${move}, a first push on ${highestPass({ score: strength })} or less, a hazard on ${highestPass(wits)} or less.`;

export function workNotes(field: Field): string {
  const { work } = field;
  if (work.kind === 'chase') {
    const { party, foes } = chasePacks({ ...field, work });
    return `A chase from ${count(work.startGap, 'yard')}. ${packText(party)} ${packText(foes)}`;
  }
  if (work.kind === 'sled') {
    const { pull, load, miles, rationsADay } = sledPlan({ ...field, work });
    return `A journey of ${count(work.miles, 'mile')} on ${snowNames[work.snow]}. The team pulls ${figure(pull.floor().valueOf())} lb, and with a load of ${figure(load)} lb covers ${count(miles, 'mile')} a day on ${count(rationsADay, 'ration')}.`;
  }
  const nose = leadNose(
    field,
    work.kind === 'hunt' ? huntNoses({ ...field, work }) : trailNoses({ ...field, work }),
  );
  if (!nose) return `A ${work.kind}, with no dog to lead it.`;
  if (work.kind === 'hunt')
    return `A hunt. ${nose.dog.name} finds ${work.game.name} on ${highestPass(nose.check)} or less on a d12.`;
  const legs = work.legs.map((leg, index) => {
    const most = highestPass({ ...nose.check, modifier: legModifier({ ...field, work }, nose, leg) });
    return `Leg ${index + 1}, ${groundNames[leg.ground]}, ${count(leg.hours, 'hour')}: ${most} or less.`;
  });
  const safe = work.safeAfter ? ` The quarry is safe after ${count(work.safeAfter, 'hour')}.` : '';
  return [`A trail, led by ${nose.dog.name}, who rolls a d12.${safe}`, ...legs].join('\n');
}
