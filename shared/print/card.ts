import { hashOf } from '../hash';
import { isKnownDog } from '../model/known';
import { type Person } from '../model/person';
import { withoutSecrets } from '../model/classify';
import { secrecy } from '../model/secrecy';
import { formatDate } from '../dates/dates';
import { faces } from '../dice/notation';
import { blankOrders, orderWords, type OrderWords } from '../encounter/order-words';
import { standingOrders } from '../encounter/standing-orders';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { breedLabel } from '../kennel/breeds';
import { highestPass } from '../kennel/checks';
import { handlersByDog } from '../kennel/handlers';
import { nerveTest } from '../kennel/nerve';
import { idsStanding } from '../kennel/relations';
import { statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import { roleNames, traitIds, type DogType } from '../model/vocabulary';
import { personName } from '../play/state';
import { skillLabel } from '../ruleset/find-skill';
import { faceRange } from '../words';

/** What a card says. */
export interface Card {
  name: string;
  type: DogType | null;
  /** "Mastiff (war type), guard dog" */
  kind: string;
  master: string;
  /** Its handler, if that is someone else. */
  handler: string;
  /** Its alpha, if that is someone else. */
  alpha: string;
  statistics: [label: string, value: string][];
  hp: number;
  /** In the order of `traitIds`. */
  traits: number[];
  saves: number[];
  nerve: string;
  orders: OrderWords;
  skills: string[];
  /** Only what is being taught: a count of days would put the card out of date each morning. */
  lessons: string[];
  description: string;
  temperament: string;
  pack: string[];
  friends: string[];
  memories: { date: string; text: string }[];
}

const statisticLabels = (ruleset: Ruleset) => ['AC', 'HD', 'hp', thac0Label(ruleset), 'Move', 'Bite'];

function nerveText(dog: Dog, ruleset: Ruleset): string {
  const { first } = nerveTest(dog, { trait: 'loyalty', masterPresent: true }, ruleset);
  return first.moraleSides
    ? `Morale ${first.score}, on 2d${first.moraleSides}.`
    : `Its nerve holds on ${faceRange(faces(1, highestPass(first)))}.`;
}

/** Who handles which dog as far as the players know. A secret dog may be taking up a handler's room. */
export const handlersOnCards = (campaign: Campaign): Map<Id, Person> =>
  handlersByDog(campaign, (dog) => isKnownDog(campaign, dog));

export function cardOf(campaign: Campaign, whole: Dog, handlers = handlersOnCards(campaign)): Card {
  const dog = withoutSecrets(secrecy.dogs, whole);
  const { ruleset, calendar } = campaign;
  const { ac, hitDice, maxHp, thac0, move, damage, saves } = statsOf(dog, ruleset);
  const values = [shownFigure(ac, ruleset), hitDice, maxHp, shownThac0(thac0, ruleset), move, damage];
  const names = (ids: Id[]) => ids.map((id) => personName(campaign, id)).filter(Boolean);
  const unlessMaster = (id: Id | null) => (id === dog.masterId ? '' : personName(campaign, id));
  const breed = dog.breed && dog.type !== 'mongrel' ? `${dog.breed} (${dog.type} type)` : breedLabel(dog);
  return {
    name: dog.name,
    type: dog.type,
    kind: [breed, roleNames[dog.role], ...(dog.status === 'active' ? [] : [dog.status])].join(', '),
    master: personName(campaign, dog.masterId),
    handler: unlessMaster(handlers.get(dog.id)?.id ?? null),
    alpha: unlessMaster(dog.alphaId),
    statistics: statisticLabels(ruleset).map((label, index) => [label, String(values[index])]),
    hp: maxHp,
    traits: traitIds.map((trait) => dog.traits[trait]),
    saves,
    nerve: nerveText(dog, ruleset),
    orders: orderWords(standingOrders(campaign, dog, handlers)),
    skills: dog.skills.map((known) => skillLabel(known, ruleset)),
    lessons: dog.lessons
      .filter(({ state }) => state === 'started')
      .map((lesson) => skillLabel(lesson, ruleset)),
    description: dog.description,
    temperament: dog.temperament,
    pack: names([dog.alphaId ?? 0, ...idsStanding(dog, 'pack')]),
    friends: names(idsStanding(dog, 'friend')),
    memories: dog.memories.map(({ day, text }) => ({ date: formatDate(calendar, day), text })),
  };
}

/** A card to fill in by pencil. */
export const blankCard = (ruleset: Ruleset): Card => ({
  name: '',
  type: null,
  kind: 'Breed',
  master: '',
  handler: '',
  alpha: '',
  statistics: statisticLabels(ruleset).map((label) => [label, '']),
  hp: 25,
  traits: [],
  saves: [],
  nerve: '',
  orders: blankOrders,
  skills: [],
  lessons: [],
  description: '',
  temperament: '',
  pack: [],
  friends: [],
  memories: [],
});

/** FNV-1a of all that a card says, so that any change to it shows, and no other change does. */
export const fingerprint = (card: Card): number => hashOf(card);

/** Whether its card, if it was ever printed, would now read differently. */
export const needsPrinting = (campaign: Campaign, dog: Dog, handlers = handlersOnCards(campaign)): boolean =>
  dog.printed === undefined || dog.printed !== fingerprint(cardOf(campaign, dog, handlers));
