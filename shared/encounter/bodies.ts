import { nounFor } from '../kennel/beasts';
import { statsOf, type Stats } from '../kennel/stats';
import { teamName } from '../kennel/team-names';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Effect } from '../model/effect';
import { isKnownDog, isKnownPerson } from '../model/known';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import type { Member, Scene } from '../model/scene';

import { memberName, singleName } from './band-names';
import type { Fighter } from './fight';
import { dogFigures, fightFigures, type FightFigures } from './fight-figures';
import { namesInScene } from './namesakes';

/** What a member of a scene brings to a fight. */
export interface Body extends Pick<Fighter, 'name' | 'table' | 'group' | 'figures' | 'maxHp'> {
  wounds: number;
  /** The players know of it, from the kennel or the scene. */
  known: boolean;
  /** The effects on its own row. */
  lasting?: Effect[];
  dead?: boolean;
  gone?: boolean;
  kind?: Person['kind'];
  handles?: Fighter['handles'];
  leadership?: Fighter['leadership'];
}

/** Most dogs of a horde have the same figures, which are worked out once for them all. */
function figuresOfDogs(ruleset: Ruleset): (stats: Stats, dog: Dog) => FightFigures {
  const known = new Map<string, FightFigures>();
  return (stats, dog) => {
    const key = `${dog.beast ? dog.id : dog.role} ${stats.ac} ${stats.thac0} ${stats.move} ${stats.size} ${stats.muzzled || stats.damage} ${stats.saves[0]}`;
    const figures = known.get(key) ?? fightFigures(dogFigures(dog, stats, ruleset), ruleset);
    known.set(key, figures);
    return figures;
  };
}

function dogBody(
  campaign: Campaign,
  dog: Dog,
  name: string,
  figuresOf: ReturnType<typeof figuresOfDogs>,
): Body {
  const stats = statsOf(dog, campaign.ruleset);
  return {
    name,
    table: 'dogs',
    group: teamName(dog.role, '', nounFor([dog])),
    figures: figuresOf(stats, dog),
    maxHp: stats.maxHp,
    wounds: dog.wounds,
    known: isKnownDog(campaign, dog),
    lasting: dog.effects,
    dead: dog.status === 'dead',
    gone: dog.status === 'sold' || dog.status === 'deserted',
  };
}

const personBody = ({ ruleset }: Campaign, person: Person, name: string): Body => ({
  name,
  table: 'people',
  group: 'People',
  figures: fightFigures(person, ruleset),
  maxHp: person.hp,
  wounds: person.wounds,
  known: isKnownPerson(person),
  lasting: person.effects,
  dead: person.dead,
  kind: person.kind,
  handles: person.handles,
  leadership: { charisma: person.charisma, loyaltyBonus: person.loyaltyBonus },
});

/** Looks members up in the kennel or in their bands. One whose row has been removed has no body. */
export function bodies(campaign: Campaign, scene: Scene): (member: Member) => Body | undefined {
  const names = namesInScene(campaign, scene);
  const figuresOf = figuresOfDogs(campaign.ruleset);
  const bands = new Map(
    scene.bands.map((band) => [
      band.id,
      {
        group: band.name,
        single: singleName(band.name),
        figures: fightFigures(band, campaign.ruleset),
        leadership: { charisma: band.charisma, loyaltyBonus: null },
      },
    ]),
  );
  return ({ id, of }) => {
    if (of) {
      const band = bands.get(of.band);
      return (
        band && {
          group: band.group,
          figures: band.figures,
          leadership: band.leadership,
          name: memberName(band.group, of.number, band.single),
          table: 'scenes',
          maxHp: of.hp,
          wounds: of.wounds,
          known: true,
        }
      );
    }
    const [dog, person] = [campaign.dogs.get(id), campaign.people.get(id)];
    if (dog) return dogBody(campaign, dog, names.get(id) ?? dog.name, figuresOf);
    return person && personBody(campaign, person, names.get(id) ?? person.name);
  };
}

export const isAllied = ({ side }: Pick<Member, 'side'>, { known }: Body): boolean =>
  known && side === 'party';
