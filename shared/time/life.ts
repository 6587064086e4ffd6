// What age brings. It needs no dice and no rehearsal, since it follows from dates alone.
import { ageAt, endOfSpan } from '../kennel/age';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { stageIds, type Stage } from '../model/vocabulary';

export type LifeEvent = { day: number; dog: Dog } & (
  { kind: 'aged'; stage: Stage } | { kind: 'birth' } | { kind: 'span' }
);

/** Those on the mornings after `today`, up to `last`. What was missed while a dog was out of play comes on the first. */
export function lifeEvents(dogs: Iterable<Dog>, today: number, last: number, ruleset: Ruleset): LifeEvent[] {
  const events: LifeEvent[] = [];
  function add(event: LifeEvent): void {
    if (event.day > last) return;
    event.day = Math.max(event.day, today + 1);
    events.push(event);
  }
  for (const dog of dogs) {
    if (dog.status !== 'active') continue;
    if (dog.litter) add({ kind: 'birth', day: dog.litter.due, dog });
    if (dog.born === undefined) continue;
    for (const stage of stageIds.slice(stageIds.indexOf(dog.stage ?? 'pup') + 1))
      add({ kind: 'aged', day: dog.born + ageAt(stage, dog, ruleset), dog, stage });
    const end = endOfSpan(dog, ruleset) ?? today;
    if (end > today) add({ kind: 'span', day: end, dog });
  }
  return events;
}

const stageNews = { pup: 'is born', young: 'is no longer a pup', adult: 'comes of age', old: 'grows old' };

/** It follows the dog's name. */
export const lifeEventText = (event: LifeEvent): string =>
  event.kind === 'aged'
    ? stageNews[event.stage]
    : event.kind === 'birth'
      ? 'is due to whelp'
      : 'reaches the end of its lifespan';
