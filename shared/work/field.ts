import { isHound, isStanding, type Fight, type Fighter, type Hound, type Referee } from '../encounter/fight';
import { muster } from '../encounter/muster';
import { ifAllied } from '../encounter/sight';
import type { Report } from '../model/journal';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Scene } from '../model/scene';
import type { Work } from '../model/work';
import type { Play } from '../play/play';
import { refuse } from '../refusal';

/** A dog of the kennel in a scene, with its row. */
export type Worker = Hound & { row: Dog };

/** A scene that is not a fight, with its cast looked up. */
export interface Field<Kind extends Work = Work> {
  campaign: Campaign;
  scene: Scene;
  work: Kind;
  fight: Fight;
  /** The party's dogs that are fit to work, and those of them that take part. */
  able: Worker[];
  dogs: Worker[];
}

/** The same while a step is played. Its scene is being edited. */
export type Playing<Kind extends Work> = Field<Kind> & { play: Play; referee: Required<Referee> };

export const isAble = (fighter: Fighter): boolean => isStanding(fighter) && !fighter.sway.cannotAct;

export const moveOf = ({ figures, sway }: Fighter): number => Math.max(0, figures.move + sway.move);

export function fieldOf<Kind extends Work>(campaign: Campaign, scene: Scene, work: Kind): Field<Kind> {
  const fight = muster(campaign, scene);
  const able = fight.sides.party
    .filter(isHound)
    .filter((hound) => hound.table === 'dogs' && isAble(hound) && !hound.dog.pup)
    .map((hound) => Object.assign(hound, { row: campaign.dogs.get(hound.id) as Dog }));
  const out = new Set(work.outIds);
  return { campaign, scene, work, fight, able, dogs: able.filter(({ id }) => !out.has(id)) };
}

/** Who in the scene works a dog. */
export function ledBy({ dog: { handler, owners } }: Hound): 'handler' | 'owner' | null {
  return handler && isAble(handler) ? 'handler' : owners.some(isAble) ? 'owner' : null;
}

/** The first of those that score highest. */
export const best = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>((top, item) => (top && score(top) >= score(item) ? top : item), undefined);

/** The dog that the GM has put first, or else the best. */
export const leadOf = <Dogs extends Fighter>(
  { work }: Field,
  dogs: readonly Dogs[],
  score: (dog: Dogs) => number,
) => dogs.find(({ id }) => id === work.leadId) ?? best(dogs, score);

export const noDogs = (): never => refuse('No dog in the scene is fit to take part. Add one, or tick one.');

/** For a line that names some of the party's dogs. */
export const about = (...dogs: Worker[]): Pick<Report, 'audience' | 'dogIds'> => {
  const audience = ifAllied(dogs);
  return audience === 'players' && dogs.length
    ? { audience, dogIds: dogs.map(({ id }) => id) }
    : { audience };
};
