// How a trail, a chase, a hunt or a journey came out, for the screen and for each dog's record.
import type { Report } from '../model/journal';
import type { Work } from '../model/work';
import type { Outcome } from '../model/work-vocabulary';
import { capitalised, count, figure, listed } from '../words';
import { pluralName } from '../encounter/band-names';
import type { Field, Worker } from './field';

import { quarryName } from './trail';

/** "2 hares and 1 grouse" */
export const bagText = (bag: readonly string[]): string =>
  listed(
    [...new Set(bag)].map((name) => {
      const taken = bag.filter((other) => other === name).length;
      return count(taken, name, /(grouse|fowl|deer|boar)$/.test(name) ? name : pluralName(name));
    }),
  );

/** The hours, miles and food so far. */
export function totalsText(work: Work): string {
  switch (work.kind) {
    case 'trail':
      return `${figure(work.at)} of ${count(work.legs.length, 'leg')} in ${count(work.hours, 'hour')}`;
    case 'chase':
      return count(work.run.gaps.length - 1, 'round');
    case 'hunt':
      return `${count(work.hours, 'hour')}, ${bagText(work.bag) || 'nothing'} in the bag and ${count(work.food, 'day')} of food`;
    case 'sled':
      return `${count(work.covered, 'mile')} in ${count(work.days, 'day')}, on ${count(work.rations, 'ration')}`;
  }
}

/** A journal tells of the present, and a memory of the past. */
// prettier-ignore
const pastOf = {
  leads: 'led', follows: 'followed', is: 'was', flees: 'fled', gets: 'got', runs: 'ran', chases: 'chased',
  brings: 'brought', hunts: 'hunted', helps: 'helped', takes: 'took', pulls: 'pulled',
};
type Verbs = (verb: keyof typeof pastOf) => string;

/** What a dog did, in words that follow its name. They tell nothing that the players have not seen. */
function deedOf(work: Work, leads: boolean, does: Verbs): string {
  const ending = (endings: Partial<Record<Outcome, string>>) => endings[work.outcome ?? 'ended'] ?? '';
  switch (work.kind) {
    case 'trail': {
      const end = ending({
        found: ', to its end',
        late: ', but too slowly',
        lost: `, until it ${does('is')} lost`,
      });
      return `${leads ? `${does('leads')} the way on` : does('follows')} the trail of ${quarryName(work)} for ${count(work.hours, 'hour')}${end}`;
    }
    case 'chase': {
      if (work.fleeing === 'foes')
        return work.outcome === 'caught'
          ? `${does('runs')} down ${quarryName(work)}`
          : `${does('chases')} ${quarryName(work)} in vain`;
      const end = ending({ caught: `, and ${does('is')} caught`, escaped: `, and ${does('gets')} clear` });
      return `${does('flees')} from ${work.quarry.trim() || 'pursuers'}${end}`;
    }
    case 'hunt': {
      if (work.outcome === 'caught') return `${does('brings')} the ${work.game.name} to bay`;
      const bag = work.bag.length
        ? `${does('helps')} to take ${bagText(work.bag)}`
        : `${does('takes')} nothing`;
      return `${does('hunts')} for ${count(work.hours, 'hour')}, and ${bag}`;
    }
    case 'sled':
      return `${does('pulls')} a sled ${count(work.covered, 'mile')} in ${count(work.days, 'day')}`;
  }
}

export const endingRules = { trail: 'trail-end', chase: 'chase', hunt: 'hunt', sled: 'sled-day' } as const;

export interface Deed {
  dog: Worker;
  /** A memory for the GM to accept or edit. */
  memory: string;
  line: Report;
}

/** One for each dog that took part, and that the players know. */
export function deedsOf(field: Field): Deed[] {
  const { work } = field;
  const leadId = work.kind === 'trail' && work.ledById;
  return field.dogs
    .filter(({ allied, hidden }) => allied && !hidden)
    .map((dog) => {
      const deed = (does: Verbs) => deedOf(work, dog.id === leadId, does);
      const line: Report = {
        text: `${dog.name} ${deed((verb) => verb)}.`,
        dogId: dog.id,
        audience: 'players',
        rule: endingRules[work.kind],
        weight: 'record',
      };
      return { dog, memory: `${capitalised(deed((verb) => pastOf[verb]))}.`, line };
    });
}
