import { standingOf } from '../kennel/relations';
import type { Dog } from '../model/dog';
import { ifKnown } from '../model/known';
import type { Person } from '../model/person';
import { quietDice, type Play } from '../play/play';
import { count, nameOrCount } from '../words';
import { bondsOf, rollBond, startBond } from './bond';
import { react } from './meeting';

/** New dogs meet their buyer, whose clocks start towards alpha. The journal gets one line, however many they are. */
export function bondWithBuyer(play: Play, dogs: Dog[], buyer: Person): void {
  const { campaign } = play;
  const unjournalled = quietDice(play);
  for (const dog of dogs) {
    react(unjournalled, campaign.ruleset, dog, buyer);
    startBond(play, dog, buyer.id, 'alpha');
    for (const bond of bondsOf(dog)) rollBond(unjournalled, campaign, dog, bond);
  }
  const friends = dogs.filter((dog) => standingOf(dog, buyer.id) === 'friend').length;
  const ofMany = friends ? `${count(friends, 'dog is', 'dogs are')} friendly` : 'No dog is friendly';
  const welcome = dogs.length > 1 ? ofMany : `It is ${friends ? '' : 'not '}friendly`;
  play.log({
    text: `${buyer.name} starts to win over ${nameOrCount(dogs, 'dog')}. ${welcome} at the first meeting.`,
    rule: 'adoption-rulings',
    audience: ifKnown(campaign, dogs),
  });
}
