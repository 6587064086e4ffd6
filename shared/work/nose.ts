// The check by which a dog follows a scent, on a trail and in a hunt.
import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { isItsGame } from '../encounter/game';
import { passingFacesOf, type Check } from '../kennel/checks';
import { knows } from '../kennel/skills';
import type { Dog } from '../model/dog';
import type { Report } from '../model/journal';
import type { Ruleset } from '../model/ruleset';
import type { Work } from '../model/work';
import { count } from '../words';
import { ledBy, type Field, type Playing, type Worker } from './field';

/** Something that makes a check harder, or with a minus easier. */
export interface Factor {
  label: string;
  amount: number;
}

export const totalOf = (factors: readonly Factor[]): number =>
  factors.reduce((sum, { amount }) => sum + amount, 0);

interface Circumstances {
  ledBy: ReturnType<typeof ledBy>;
  onGame: boolean;
  otherTrackers: number;
}

/** What a dog brings to the check. */
export function noseFactors(
  dog: Dog,
  { ledBy, onGame, otherTrackers }: Circumstances,
  { trail }: Ruleset,
): Factor[] {
  const helpers = Math.min(otherTrackers, trail.mostOtherTrackers);
  const all: [applies: unknown, label: string, amount: number][] = [
    [dog.role === 'bloodhound', 'a bloodhound', trail.bloodhound],
    [dog.role === 'hunting' && onGame, 'on its game', trail.onGame],
    [helpers, `${count(helpers, 'other tracker')} in its team`, helpers * trail.otherTracker],
    [!knows(dog, 'tracking'), 'no Tracking', trail.untrained],
    [ledBy === 'owner', 'led by an owner, not a handler', trail.owner],
    [!ledBy, 'neither handler nor owner', trail.unled],
  ];
  return all
    .filter(([applies, , amount]) => applies && amount)
    .map(([, label, amount]) => ({ label, amount }));
}

export interface Nose {
  dog: Worker;
  factors: Factor[];
  check: Required<Check>;
}

/** Each dog's check on a scent that goes by these names, with `modifier` for all else. */
export function nosesOf({ dogs, campaign }: Field, names: string[], modifier: number): Nose[] {
  const trackers = new Map<unknown, number>();
  for (const { dog, row } of dogs)
    if (knows(row, 'tracking')) trackers.set(dog.team, (trackers.get(dog.team) ?? 0) + 1);
  return dogs.map((dog) => {
    const { row } = dog;
    const otherTrackers = (trackers.get(dog.dog.team) ?? 0) - Number(knows(row, 'tracking'));
    const onGame = names.some((name) => isItsGame(row, name));
    const factors = noseFactors(row, { ledBy: ledBy(dog), onGame, otherTrackers }, campaign.ruleset);
    return { dog, factors, check: { score: row.traits.intelligence, modifier: totalOf(factors) + modifier } };
  });
}

/** The GM's choice, or else the one that needs the least luck. */
export const leadNose = ({ work }: Field, noses: Nose[]): Nose | undefined =>
  noses.find(({ dog }) => dog.id === work.leadId) ?? byPromise(noses)[0];

export const byPromise = (noses: readonly Nose[]): Nose[] =>
  [...noses].sort(({ check: a }, { check: b }) => b.score - b.modifier - (a.score - a.modifier));

export const FALSE_TRAIL_FACE = 12;

/**
 * Rolls the check. The dice of every failure go on a secret line, so that a false trail looks like any other.
 * Returns the hours that a false trail has cost, or undefined if the dog passed.
 */
export function sniff({ referee, campaign }: Playing<Work>, dog: Worker, check: Check, rule: Report['rule']) {
  const good = passingFacesOf(check);
  const face = referee.roll(12, `${dog.name}: find the scent`, good);
  if (good.includes(face)) return undefined;
  const isFalse = face === FALSE_TRAIL_FACE;
  const roll = () =>
    rollDice(referee, parseDice(campaign.ruleset.trail.falseTrail), 'Hours on a false trail');
  const hours = isFalse ? referee.byApp(roll) : 0;
  referee.log({
    text: `${dog.name} ${isFalse ? `takes a false trail, which costs ${count(hours, 'more hour')}` : 'fails its check'}.`,
    rule: isFalse ? 'false-trail' : rule,
    audience: 'gm',
    weight: 'miss',
  });
  return hours;
}
