import { ageAt } from '../kennel/age';
import { baseOf } from '../kennel/base-figures';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { isKnownDog, isKnownPerson } from '../model/known';
import { personName } from '../play/state';

export type Keep = NonNullable<Entry['keep']>[number];

const toCopper = (gold: number) => Math.round(gold * 100) / 100;

/** The feed and wages for the days from `first` until the morning of `end`. A master's secret dogs get a line of their own. */
export function keepBill(campaign: Campaign, first: number, end: number): Keep[] {
  const { ruleset, dogs, teams, people } = campaign;
  const months = (from: number, until: number) =>
    Math.max(0, until - Math.max(from, first)) / ruleset.house.monthDays;
  const bills = new Map<number, Keep>();
  function billOf(masterId: Id | null, known: boolean): Keep {
    const key = 2 * (masterId ?? 0) + Number(!known);
    if (!bills.has(key)) bills.set(key, { payer: personName(campaign, masterId), feed: 0, wages: 0, known });
    return bills.get(key) as Keep;
  }

  for (const dog of dogs.values()) {
    if (dog.status !== 'active') continue;
    const { born } = dog;
    const asPup = born === undefined ? 0 : months(born, Math.min(end, born + ageAt('young', dog, ruleset)));
    const rate = ruleset.keep.feed[baseOf(dog, ruleset).size];
    billOf(dog.masterId, isKnownDog(campaign, dog)).feed += rate * (months(born ?? first, end) - asPup / 2);
  }

  // A hired handler is paid by the master of the first dog handled, and by a known one if possible.
  const hired = new Map<Id, Dog>();
  for (const { handlerId, dogIds } of teams.values()) {
    const handler = people.get(handlerId ?? 0);
    if (handler?.kind !== 'hireling' || handler.dead) continue;
    for (const dog of dogIds.flatMap((id) => dogs.get(id) ?? [])) {
      const earlier = hired.get(handler.id);
      if (
        dog.status === 'active' &&
        (!earlier || (!isKnownDog(campaign, earlier) && isKnownDog(campaign, dog)))
      )
        hired.set(handler.id, dog);
    }
  }
  for (const [id, dog] of hired) {
    const handler = people.get(id);
    const known = !!handler && isKnownPerson(handler) && isKnownDog(campaign, dog);
    // One who keeps dogs of their own is paid by the party.
    billOf(dog.masterId === id ? null : dog.masterId, known).wages += ruleset.keep.wages * months(first, end);
  }
  return [...bills]
    .sort(([a], [b]) => a - b)
    .map(([, bill]) => ({ ...bill, feed: toCopper(bill.feed), wages: toCopper(bill.wages) }))
    .filter(({ feed, wages }) => feed || wages);
}

export const keepTotal = (bills: readonly Keep[]): number =>
  toCopper(bills.reduce((sum, { feed, wages }) => sum + feed + wages, 0));
