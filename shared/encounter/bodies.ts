import { namesInScene } from './namesakes';
import { parseDice, type Dice } from '../dice/notation';
import { nerveTest } from '../kennel/nerve';
import { statsOf } from '../kennel/stats';
import { teamName } from '../kennel/team-names';
import type { Campaign } from '../model/campaign';
import { isKnownDog, isKnownPerson } from '../model/known';
import type { Member, Scene } from '../model/scene';
import { memberName } from './band-names';
import type { Fighter } from './fight';

/** What a member of a scene brings to a fight. */
export type Body = Pick<
  Fighter,
  'name' | 'table' | 'group' | 'ac' | 'thac0' | 'attacks' | 'maxHp' | 'firstNerve'
> & {
  wounds: number;
  /** The players know of it, from the kennel or the scene. */
  known: boolean;
  dead?: boolean;
  gone?: boolean;
  handles?: Fighter['handles'];
};

/** Looks members up in the kennel or in their bands. One whose row has been removed has no body. */
export function bodies(campaign: Campaign, scene: Scene): (member: Member) => Body | undefined {
  const { dogs, people, ruleset } = campaign;
  const names = namesInScene(campaign, scene);
  const bands = new Map(
    scene.bands.map((band) => {
      const morale = { score: band.morale, moraleSides: 10 };
      const attacks: Dice[] = band.damage.map(parseDice);
      return [band.id, { band, attacks, firstNerve: { loyalty: morale, aggressiveness: morale } }];
    }),
  );
  return ({ id, of }) => {
    if (of) {
      const found = bands.get(of.band);
      if (!found) return undefined;
      const { band, attacks, firstNerve } = found;
      const { name: group, ac, thac0 } = band;
      const name = memberName(group, of.number);
      return {
        name,
        table: 'scenes',
        group,
        ac,
        thac0,
        attacks,
        maxHp: of.hp,
        wounds: of.wounds,
        known: true,
        firstNerve,
      };
    }
    const dog = dogs.get(id);
    if (dog) {
      const { ac, thac0, bite, maxHp } = statsOf(dog, ruleset);
      const first = (trait: 'loyalty' | 'aggressiveness') =>
        nerveTest(dog, { trait, masterPresent: false }, ruleset).first;
      return {
        name: names.get(id) ?? dog.name,
        table: 'dogs',
        group: teamName(dog.role, ''),
        ac,
        thac0,
        attacks: [bite],
        maxHp,
        wounds: dog.wounds,
        known: isKnownDog(campaign, dog),
        dead: dog.status === 'dead',
        gone: dog.status === 'sold' || dog.status === 'deserted',
        firstNerve: { loyalty: first('loyalty'), aggressiveness: first('aggressiveness') },
      };
    }
    const person = people.get(id);
    if (!person) return undefined;
    const { name, ac, thac0, hp: maxHp, wounds, dead, handles } = person;
    const attacks = [parseDice(person.damage)];
    return {
      name: names.get(id) ?? name,
      table: 'people',
      group: 'People',
      ac,
      thac0,
      attacks,
      maxHp,
      wounds,
      known: isKnownPerson(person),
      dead,
      handles,
      firstNerve: null,
    };
  };
}

export const isAllied = ({ side }: Pick<Member, 'side'>, { known }: Body): boolean =>
  known && side === 'party';
