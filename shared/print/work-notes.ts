// The figures of a trail, a chase, a hunt or a journey, for the head of its scene's sheet.
import { attackRows, rowsText } from '../encounter/order-words';
import { stockFoes } from '../foes/stock';
import { statLine } from '../foes/write-figures';
import type { Hunt } from '../model/work';
import { highestPass } from '../kennel/checks';
import { groundNames, snowNames } from '../model/work-vocabulary';
import { capitalised, count, figure, listedNames } from '../words';
import { chasePacks, type Pack } from '../work/chase';
import type { Field } from '../work/field';
import { huntNoses, huntPacks, sendings } from '../work/hunt';
import { leadNose, type Nose } from '../work/nose';
import { sledPlan } from '../work/sled';
import { legModifier, trailNoses } from '../work/trail';

const packText = ({ name, move, strength, wits }: Pack) =>
  `${capitalised(name)}: move ${move}, a first push on ${highestPass({ score: strength })} or less, a hazard on ${highestPass(wits)} or less.`;

function huntNotes(field: Field<Hunt>, { dog, check }: Nose): string {
  const { name, move, sprints, atBay, food } = field.work.game;
  const { checksPerDay, startDice, startYards } = field.campaign.ruleset.hunt;
  const beast = stockFoes.find((foe) => foe.name === atBay);
  return [
    `A hunt. ${dog.name} finds ${name} on ${highestPass(check)} or less on a d12, with ${count(checksPerDay, 'search', 'searches')} a day. It gives ${count(food, 'day')} of food.`,
    ...sendings(field).map(
      ({ dogs, faces }) =>
        `Sending in ${listedNames(dogs, 4)}, on a d6. ${capitalised(rowsText(attackRows(faces)))}.`,
    ),
    move === null
      ? 'It is flushed for one shot.'
      : `It runs from ${startDice} × ${count(startYards, 'yard')} at move ${move}${sprints ? ', as a sprinter' : ''}. ${packText(huntPacks(field, field.dogs).party)}`,
    ...(beast ? [`At bay: ${statLine(beast.name, beast, field.campaign.ruleset)}`] : []),
  ].join('\n');
}

export function workNotes(field: Field): string {
  const { work } = field;
  if (work.kind === 'chase') {
    const { party, foes } = chasePacks({ ...field, work });
    return `A chase from ${count(work.startGap, 'yard')}. ${packText(party)} ${packText(foes)}`;
  }
  if (work.kind === 'sled') {
    const { pull, load, miles, rationsADay } = sledPlan({ ...field, work });
    return `A journey of ${count(work.miles, 'mile')} on ${snowNames[work.snow]}. The team pulls ${figure(pull.floor().valueOf())} lb, and with a load of ${figure(load)} lb covers ${count(miles, 'mile')} a day on ${count(rationsADay, 'ration')}, while no dog is spent.`;
  }
  const nose = leadNose(
    field,
    work.kind === 'hunt' ? huntNoses({ ...field, work }) : trailNoses({ ...field, work }),
  );
  if (!nose) return `A ${work.kind}, with no dog to lead it.`;
  if (work.kind === 'hunt') return huntNotes({ ...field, work }, nose);
  const legs = work.legs.map((leg, index) => {
    const most = highestPass({ ...nose.check, modifier: legModifier({ ...field, work }, nose, leg) });
    return `Leg ${index + 1}, ${groundNames[leg.ground]}, ${count(leg.hours, 'hour')}: ${most} or less.`;
  });
  const safe = work.safeAfter ? ` The quarry is safe after ${count(work.safeAfter, 'hour')}.` : '';
  return [`A trail, led by ${nose.dog.name}, who rolls a d12.${safe}`, ...legs].join('\n');
}
