import type { Roller } from '../dice/roller';
import { onRecord } from '../model/known';
import { hasMet, setStanding } from '../kennel/relations';
import type { Dog } from '../model/dog';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import type { mannerIds } from '../model/vocabulary';
import type { Play } from '../play/play';

export type Manner = (typeof mannerIds)[number];

/** Past this many, the app rolls even when the GM is using table dice. */
const MOST_TABLE_MEETINGS = 12;

const reactionWords = {
  flight: 'flees',
  friendly: 'is friendly',
  indifferent: 'is indifferent',
  cautious: 'is cautious',
  threatening: 'is threatening',
  hostile: 'is hostile',
};

/** Rolls a dog's reaction, and sets the person's standing by it. */
export function react(
  roller: Roller,
  { reactions }: Ruleset,
  dog: Dog,
  person: Person,
  manner: Manner = 'indifferent',
  bonus = 0,
) {
  const why = `${dog.name}: reaction to ${person.name}`;
  const total = Math.min(20, roller.roll(10, why) + roller.roll(10, why) - bonus);
  const { reaction = 'hostile' } = reactions[manner].find(({ upTo }) => total <= upTo) ?? {};
  const standing = reaction === 'friendly' ? 'friend' : 'stranger';
  setStanding(dog, person.id, standing);
  return { reaction, standing };
}

function meet(play: Play, dog: Dog, person: Person, manner: Manner, bonus: number): void {
  const meets = `${dog.name} meets ${person.name}`;
  if (dog.duty !== 'none') {
    setStanding(dog, person.id, 'stranger');
    play.log({
      text: `${meets} while on ${dog.duty} duty: a stranger.`,
      rule: 'first-meeting',
      ...onRecord(play.campaign, dog),
    });
    return;
  }
  const { reaction, standing } = react(play, play.campaign.ruleset, dog, person, manner, bonus);
  play.log({
    text: `${meets} and ${reactionWords[reaction]}: a ${standing}.`,
    rule: 'reaction',
    ...onRecord(play.campaign, dog),
  });
}

/** Rolls a first meeting for each of the dogs (already being edited) that has not had one. */
export function meetDogs(
  play: Play,
  dogs: Dog[],
  person: Person,
  manner: Manner = 'indifferent',
  bonus = 0,
): void {
  const unmet = dogs.filter((dog) => !hasMet(dog, person.id));
  const meetAll = () => unmet.forEach((dog) => meet(play, dog, person, manner, bonus));
  if (unmet.length > MOST_TABLE_MEETINGS) play.byApp(meetAll);
  else meetAll();
}
