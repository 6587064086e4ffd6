import type { Campaign } from '../model/campaign';
import type { Memory } from '../model/dog';
import type { Effect } from '../model/effect';
import type { Scene } from '../model/scene';
import { folded } from '../words';
import { isDying } from './deaths-door';
import { canAct, isEngaged, isStanding, type Fight, type Fighter } from './fight';
import { reliefsFor } from './hand-over';
import { canCommand, groupFaces, type Aim, type OrderGroup } from './order-groups';
import { oddsOfFaces } from './order-odds';
import { strayTargets } from './orders';

export interface Candidate {
  commander: Fighter;
  as: OrderGroup['as'];
  /** The chance that the dogs go for the right target. */
  chance: number;
}

/** Who on a group's side would give this order best, if given the dogs. The present commander wins a tie. */
export function bestCommander(fight: Fight, group: OrderGroup, at: Aim): Candidate | undefined {
  const { dogs, commander, as } = group;
  const owners = dogs[0].dog.owners.filter((owner) => dogs.every(({ dog }) => dog.owners.includes(owner)));
  // Handlers roll alike, so one who is free and has room stands for them all.
  const handler = reliefsFor(fight, group).find(({ busy, stranded }) => !busy && !stranded.length)?.handler;
  const candidates = [
    ...(commander ? [{ commander, as }] : []),
    ...(handler ? [{ commander: handler, as: 'handler' as const }] : []),
    ...owners.filter(canCommand).map((owner) => ({ commander: owner, as: 'owner' as const })),
  ];
  let best: Candidate | undefined;
  for (const candidate of candidates) {
    const faces = groupFaces(fight, { ...group, ...candidate }, at);
    const chance = faces ? oddsOfFaces(faces).right.valueOf() : -1;
    if (chance > (best?.chance ?? -1)) best = { ...candidate, chance };
  }
  return best;
}

/** If this handler drops: the chance that at least one of the war dogs first goes for a friend. */
export function riskIfDropped(fight: Fight, handler: Fighter): number {
  const dogs = handler.followers.filter(
    (hound) =>
      hound.dog.handler === handler &&
      hound.dog.team.role === 'war' &&
      canAct(hound) &&
      !hound.balked &&
      !hound.distant,
  );
  let safe = 1;
  for (const team of new Set(dogs.map(({ dog }) => dog.team))) {
    const choices = strayTargets(fight, team).filter((other) => other !== handler);
    const others = choices.filter(({ side }) => side !== team.side).length;
    if (choices.length)
      safe *= (others / choices.length) ** dogs.filter(({ dog }) => dog.team === team).length;
  }
  return 1 - safe;
}

export interface Reminder {
  dog: Fighter;
  /** A memory that shares a tag with the scene; absent for a dog that is about to desert. */
  memory?: Memory;
  secret: boolean;
}

export function reminders({ dogs }: Campaign, scene: Scene, fight: Fight): Reminder[] {
  const tags = new Set(scene.tags.map(folded));
  const found: Reminder[] = [];
  for (const fighter of fight.fighters) {
    const dog = dogs.get(fighter.id);
    if (!dog || !isStanding(fighter)) continue;
    if (dog.deserting) found.unshift({ dog: fighter, secret: true });
    for (const memory of dog.memories) {
      if (memory.tags.some((tag) => tags.has(folded(tag))))
        found.push({ dog: fighter, memory, secret: !memory.public });
    }
  }
  return found;
}

/** What there is to know about a creature at a glance, apart from its effects. */
export function statesOf(fighter: Fighter): string[] {
  const {
    dead,
    hp,
    fled,
    surrendered,
    asleep,
    distant,
    hidden,
    leader,
    heldBy,
    loose,
    balked,
    broken,
    lastBlow,
  } = fighter;
  const standing = [
    asleep && 'asleep',
    broken ? 'broken' : isEngaged(fighter) && 'engaged',
    heldBy && 'pinned',
    fighter.table === 'dogs' && !fighter.figures.blows.length && 'muzzled',
    balked ? 'stays near' : loose && 'loose',
  ];
  const present = [
    ...(hp ? standing : ['down', lastBlow && 'strikes once more']),
    distant && (hp || fighter.ownSide !== 'foes') && 'out of reach',
  ];
  const states = dead ? ['dead'] : fled ? [surrendered ? 'surrendered' : 'fled'] : present;
  return [hidden && 'hidden', leader && 'leader', ...states].filter((state) => typeof state === 'string');
}

export const effectsShown = (fighter: Fighter): readonly Effect[] =>
  isStanding(fighter)
    ? fighter.effects
    : fighter.effects.filter((effect) => isDying(effect) || effect.unit !== 'rounds');
