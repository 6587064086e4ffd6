import type { Id } from '../model/fields';
import { ifKnown, isKnownDog } from '../model/known';
import type { Play } from '../play/play';
import { count, listedNames } from '../words';
import { bereavement } from './orphans';

const MOST_NAMES = 6;

const names = (named: readonly { name: string }[]) => listedNames(named, MOST_NAMES);

/** Marks a person dead, and journals what is left undone. Their lessons and clocks stand still from then on. */
export function recordDeath(play: Play, personId: Id): void {
  const person = play.edit('people', personId);
  person.dead = true;
  const { orphans, paused: all, adopters } = bereavement(play.campaign, personId);
  const audience = ifKnown(play.campaign, person);
  const paused = all.filter(({ dog }) => audience === 'gm' || isKnownDog(play.campaign, dog));
  const lines = [
    `${person.name} dies.`,
    orphans.length && `${names(orphans)} ${orphans.length > 1 ? 'are' : 'is'} orphaned.`,
    orphans.length &&
      (adopters.length ? `${names(adopters)} may adopt.` : 'No pack member is left to adopt.'),
    paused.length && `${count(paused.length, 'lesson is', 'lessons are')} paused.`,
  ];
  play.log({ text: lines.filter(Boolean).join(' '), rule: 'adoption', audience });
  for (const dog of orphans)
    play.log({
      text: `${dog.name} loses its master, ${person.name}.`,
      rule: 'adoption',
      dogId: dog.id,
      audience: ifKnown(play.campaign, dog, person),
    });
}
