import { hashOf } from '../hash';
import { isKnownDog } from '../model/known';
import { type Person } from '../model/person';
import { withoutSecrets } from '../model/classify';
import { secrecy } from '../model/secrecy';
import { formatDate } from '../dates/dates';
import { faces } from '../dice/notation';
import { blankOrders, orderWords, type OrderWords } from '../encounter/order-words';
import { standingOrders, type StandingOrders } from '../encounter/standing-orders';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { kindWords } from '../kennel/breeds';
import { highestPass } from '../kennel/checks';
import { coatOf, gearWorkings } from '../kennel/gear';
import { likenessOf, type Likeness } from '../kennel/looks';
import { handlersByDog } from '../kennel/handlers';
import { nerveTest } from '../kennel/nerve';
import { idsStanding } from '../kennel/relations';
import { statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog, KnownSkill } from '../model/dog';
import type { Id } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import { traitIds } from '../model/vocabulary';
import { personName } from '../play/state';
import { knownSkill, skillLabel } from '../ruleset/find-skill';
import { faceRange, figure } from '../words';
import { noseFactors, totalOf } from '../work/nose';
import { isHauler, pullOf } from '../work/sled-figures';
import { lifeWords, scoreInCheck } from '../kennel/age';
import { natureOf } from '../kennel/nature';
import type { Beast } from '../model/life';

/** A skill or a piece of gear, with what it does. */
export interface Explained {
  name: string;
  does: string;
}

export const explainedIn = (items: readonly Explained[]): string =>
  items.map(({ name, does }) => (does ? `${name} (${does})` : name)).join(', ');

export const namesIn = (items: readonly Explained[]): string => items.map(({ name }) => name).join(', ');

/** What a card says. */
export interface Card {
  name: string;
  /** Null on a blank card. */
  likeness: Likeness | null;
  /** "Guard dog, a Mastiff" */
  kind: string;
  /** "Hild’s guard dog, a Mastiff" */
  byline: string;
  /** "Female, aged 3" */
  life: string;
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
  /** What its nerve holds on, such as "1-7 on a d12". */
  nerve: { inFight: string; otherwise: string };
  /** The figure that its work needs: "Follows a scent on 1-11 on a d12" or "Pulls 85 lb". */
  work: string;
  orders: OrderWords;
  /** What sets a beast apart from a dog. */
  nature: Explained[];
  skills: Explained[];
  gear: Explained[];
  /** Only what is being taught: a count of days would put the card out of date each morning. */
  lessons: string[];
  description: string;
  temperament: string;
  pack: string[];
  friends: string[];
  memories: { date: string; text: string }[];
}

const statisticLabels = (ruleset: Ruleset, beast?: Beast) => [
  'AC',
  'HD',
  'hp',
  thac0Label(ruleset),
  'Move',
  beast ? 'Damage' : 'Bite',
];

const passesOn = (highest: number) => `${faceRange(faces(1, highest))} on a d12`;

function nerveOf(dog: Dog, ruleset: Ruleset): Card['nerve'] {
  const check = (trait: 'loyalty' | 'aggressiveness', inFight: boolean) =>
    nerveTest(dog, { trait, inFight, masterPresent: true }, ruleset).first;
  const plain = check('loyalty', false);
  const morale = plain.moraleSides && `${plain.score} or less on 2d${plain.moraleSides}`;
  const best = Math.max(highestPass(check('loyalty', true)), highestPass(check('aggressiveness', true)));
  return { inFight: morale || passesOn(best), otherwise: morale || passesOn(highestPass(plain)) };
}

/** Its check on a fresh trail over open ground, with whoever usually works it. */
function noseOf(dog: Dog, ledBy: StandingOrders['as'], onGame: boolean, ruleset: Ruleset): string {
  const modifier = totalOf(noseFactors(dog, { ledBy, onGame, otherTrackers: 0 }, ruleset));
  return passesOn(highestPass({ score: dog.traits.intelligence, modifier }));
}

function workFigures(dog: Dog, { as, game }: StandingOrders, ruleset: Ruleset): string {
  const hunts = dog.role === 'hunting';
  return [
    (dog.role === 'bloodhound' || hunts) &&
      `${hunts && game ? 'Finds its game' : 'Follows a scent'} on ${noseOf(dog, as, !!game, ruleset)}`,
    isHauler(dog) && `Pulls ${figure(pullOf(dog, ruleset, false).floor().valueOf())} lb`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function explainedSkill(dog: Dog, known: KnownSkill, { as }: StandingOrders, ruleset: Ruleset): Explained {
  const { effect = '', check = null } = knownSkill(ruleset, known.skillId) ?? {};
  const odds =
    check &&
    `(${known.skillId === 'tracking' ? noseOf(dog, as, false, ruleset) : passesOn(highestPass({ score: scoreInCheck(dog, check, ruleset) }))})`;
  return { name: skillLabel(known, ruleset), does: [effect, odds].filter(Boolean).join(' ') };
}

/** Who handles which dog as far as the players know. A secret dog may be taking up a handler's room. */
export const handlersOnCards = (campaign: Campaign): Map<Id, Person> =>
  handlersByDog(campaign, (dog) => isKnownDog(campaign, dog));

export const packIds = (dog: Dog): Id[] => [dog.alphaId ?? 0, ...idsStanding(dog, 'pack')];

export const markedName = (campaign: Campaign, id: Id | null): string =>
  `${personName(campaign, id)}${campaign.people.get(id ?? 0)?.dead ? ' (dead)' : ''}`;

export function cardOf(campaign: Campaign, whole: Dog, handlers = handlersOnCards(campaign)): Card {
  const dog = withoutSecrets(secrecy.dogs, whole);
  const { ruleset, calendar } = campaign;
  const stats = statsOf(dog, ruleset);
  const { ac, hitDice, maxHp, thac0, move, damage, saves } = stats;
  const values = [shownFigure(ac, ruleset), hitDice, maxHp, shownThac0(thac0, ruleset), move, damage];
  const names = (ids: Id[]) => ids.map((id) => markedName(campaign, id)).filter(Boolean);
  const unlessMaster = (id: Id | null) => (id === dog.masterId ? '' : personName(campaign, id));
  const master = personName(campaign, dog.masterId);
  const isBereft = campaign.people.get(dog.masterId ?? 0)?.dead;
  const orders = standingOrders(campaign, dog, handlers);
  const fate = dog.status === 'active' ? '' : ` (${dog.status})`;
  return {
    name: dog.name,
    likeness: likenessOf(dog, ruleset),
    kind: kindWords(dog) + fate,
    byline: kindWords(dog, isBereft ? `The late ${master}` : master) + fate,
    life: lifeWords(dog, campaign),
    master,
    handler: unlessMaster(handlers.get(dog.id)?.id ?? null),
    alpha: unlessMaster(dog.alphaId),
    statistics: statisticLabels(ruleset, dog.beast).map((label, index) => [label, String(values[index])]),
    hp: maxHp,
    traits: traitIds.map((trait) => dog.traits[trait]),
    saves,
    nerve: nerveOf(dog, ruleset),
    work: workFigures(dog, orders, ruleset),
    orders: orderWords(orders),
    nature: natureOf(dog, stats),
    skills: dog.skills.map((known) => explainedSkill(dog, known, orders, ruleset)),
    gear: dog.gear.map((item) => ({ name: item.name, does: gearWorkings(item, coatOf(dog), ruleset) })),
    lessons: dog.lessons
      .filter(({ state }) => state === 'started')
      .map((lesson) => skillLabel(lesson, ruleset)),
    description: dog.description,
    temperament: dog.temperament,
    pack: names(packIds(dog)),
    friends: names(idsStanding(dog, 'friend')),
    memories: dog.memories.map(({ day, text }) => ({ date: formatDate(calendar, day), text })),
  };
}

/** A card to fill in by pencil. */
export const blankCard = (ruleset: Ruleset): Card => ({
  name: '',
  likeness: null,
  kind: '',
  byline: '',
  life: '',
  nature: [],
  master: '',
  handler: '',
  alpha: '',
  statistics: statisticLabels(ruleset).map((label) => [label, '']),
  hp: 25,
  traits: [],
  saves: [],
  nerve: { inFight: '', otherwise: '' },
  work: '',
  orders: blankOrders,
  skills: [],
  gear: [],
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
