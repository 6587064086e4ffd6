import { faces } from '../dice/notation';
import {
  CALL_OFF_FACES,
  orderFaces,
  RETARGET_WRONG,
  WATCH_ATTACK_FACES,
  WATCH_BONUS,
} from '../encounter/order-odds';
import type { Ruleset } from '../model/ruleset';
import { ORDINARY_SCORE } from '../model/scene-vocabulary';
import { roleNames, type Role } from '../model/vocabulary';
import { capitalised, faceRange, listed } from '../words';
import { rule, type Chapter } from './rule';

const workingRoles: Role[] = ['guard', 'bloodhound', 'hunting', 'sled'];
const shown = (run: number[] | null) => (run ? faceRange(run) : 'no roll');

type Order = NonNullable<Ruleset['orders'][Role]['handler']>;

/** For an order that the tables leave out, because by default it needs no roll or cannot be given. */
const orderText = ({ obeys, wrong }: Order) =>
  listed([
    ...(obeys ? [`obeying on ${faceRange(faces(...obeys))}`] : []),
    ...(wrong ? [`taking the wrong target on ${faceRange(faces(...wrong))}`] : []),
  ]) || 'with no roll';

const orderTable = (commander: 'handler' | 'owner', roles: Role[]) => (ruleset: Ruleset) => [
  ['Role', 'Obeys on', 'Wrong target on'],
  ...roles.map((role) => {
    const dice = orderFaces({ role, commander, crowd: true }, ruleset);
    return [
      capitalised(roleNames[role]),
      ...(dice ? [shown(dice.obeys), shown(dice.wrong)] : ['never', '–']),
    ];
  }),
];

export const encounterRules: Chapter<'encounter'> = {
  commander: rule(
    'R',
    'Who commands',
    ({ orders }) =>
      `Among those who are there, awake and standing: the dog’s handler, if commanding its role and within the limit; else an acclimated owner, its master first unless the GM picks another; else nobody. ${orders.war.owner ? `By house rule a war dog heeds an owner, ${orderText(orders.war.owner)}.` : 'A war dog heeds no mere owner.'}`,
  ),
  'handler-orders': rule(
    'H',
    'A handler’s orders',
    'Dogs may refuse their handler’s order to attack, or go for the wrong target. Hunting and sled dogs never refuse when the target is their game.',
    orderTable('handler', workingRoles),
  ),
  'owner-orders': rule(
    'H',
    'An owner’s orders',
    'Dogs heed an owner less well. They mistake the target only in a crowd, and hunting and sled dogs never mistake their game.',
    orderTable('owner', workingRoles),
  ),
  'no-role-orders': rule(
    'R',
    'Orders to a dog with no role',
    ({ orders: { none } }) =>
      `It takes orders only from an owner, and mistakes the target only in a crowd.${none.handler ? ` It has no handler, so the row for one (${orderText(none.handler)}) has no effect.` : ''}`,
    orderTable('owner', ['none']),
  ),
  'attack-skill': rule(
    'R',
    'The Attack skill',
    'A dog with no role that knows Attack takes its owner’s orders on a guard dog’s faces.',
  ),
  'order-dice': rule(
    'R',
    'The dice of an order',
    ({ house }) =>
      `One d6 says whether the dogs obey. Only if they do, a second says whether they have the wrong target. ${house.dicePerDog ? 'By house rule each dog rolls for itself.' : 'The team rolls together.'} A refusal leaves things as they were.`,
  ),
  'one-order': rule(
    'R',
    'One order a round',
    'A team takes one order in a round, and calling it off counts as one. For a fight, dogs that are in no team but share a role and a master count as a team. Dogs of a team that answer to different people are ordered apart.',
  ),
  crowd: rule(
    'R',
    'A crowd',
    'Two or more standing creatures in reach make a crowd. The target counts; the owner and that owner’s dogs do not.',
  ),
  game: rule(
    'R',
    'A dog’s game',
    ({ house }) =>
      `A hunting or sled dog has one quarry. A target whose name holds it starts ticked as its game, but the GM decides.${house.generousGame ? ' By house rule neither die is rolled against it, for handler or owner.' : ''}`,
  ),
  'wrong-target': rule(
    'R',
    'Wrong and random targets',
    'Every standing creature in reach is as likely as any other, except the dog’s own team. A wrong target is never the intended one or the commander. If nobody is left, the dog chases something else.',
  ),
  'war-dog-orders': rule(
    'H',
    'Sending in war dogs',
    ({
      orders: {
        war: { handler },
      },
    }) => {
      if (!handler) return 'By house rule war dogs take no orders from a handler.';
      const lead = handler.obeys || handler.wrong ? 'By house rule, as' : 'As';
      return `${lead} they enter a fight, war dogs take the target that their handler gives them, ${orderText(handler)}.`;
    },
  ),
  retarget: rule(
    'H',
    'Retargeting war dogs',
    `Once they are fighting, their handler can redirect them only while not engaged. They take the wrong target on a ${faceRange(RETARGET_WRONG)}.`,
  ),
  'loose-war-dogs': rule(
    'H',
    'Loose war dogs',
    'With no handler, each war dog attacks someone at random, on either side, even its owner.',
  ),
  'handler-lost': rule(
    'R',
    'When the handler is lost',
    'If their handler falls, sleeps or leaves, war dogs go loose at their next action, and pick afresh whenever a target drops. A free handler wins them back with a retarget roll, even one that goes wrong. Other dogs finish the target that they have. A dog under command whose target drops waits for an order.',
  ),
  'calling-off': rule(
    'R',
    'Calling off',
    `Whoever commands them calls dogs off on ${faceRange(CALL_OFF_FACES)}. War dogs need a handler who is not engaged, and no roll. A commander whom the app plays first calls dogs off a friend.`,
  ),
  watch: rule(
    'H',
    'Guard dogs on watch',
    `Guard dogs acclimated to the place or the person add ${WATCH_BONUS} to their side’s surprise roll when intruders sneak up. On ${faceRange(WATCH_ATTACK_FACES)} they then attack; otherwise they only make a noise. An acclimated owner calls them off on ${faceRange(CALL_OFF_FACES)}.`,
  ),
  'watch-duties': rule(
    'R',
    'Alarm, Guard and waking the camp',
    'The bonus counts once, however many dogs watch, and the intruders’ stealth comes off the same roll. Any acclimated dog on Guard duty watches as a guard dog does. One on Alarm duty earns the bonus but only barks, or warns without a sound if it knows Silence. Whatever the dogs do wakes the camp.',
  ),
  surprise: rule(
    'G',
    'Surprise',
    ({ house }) =>
      `Each side rolls a ${house.edition === '1e' ? 'd6, and is surprised on 1-2 (1st edition)' : 'd10, and is surprised on 1-3'}. If only one side is surprised, the other has a free round.`,
  ),
  initiative: rule(
    'G',
    'Initiative',
    ({ house }) =>
      `Each round, each side rolls a ${house.edition === '1e' ? 'd6 (1st edition)' : 'd10, and the lower acts first'}. On a tie they act at once.`,
  ),
  'first-edition-initiative': rule(
    'R',
    'Initiative in the 1st edition',
    'With the 1st edition preset, the higher d6 acts first.',
  ),
  'one-action': rule(
    'R',
    'A creature’s round',
    'Each creature acts once in a round, and makes all its melee attacks or all its missile attacks. Foes and allies pick an enemy in reach at random and stay on it, but those who shoot pick anew each round. A commander whom the app plays calls dogs off a friend before anything else, and enemy commanders send in their idle dogs. A handler of war dogs holds back until engaged. On tied initiative, a creature that is felled before its turn still strikes, even if the damage was typed.',
  ),
  'attack-roll': rule(
    'G',
    'Attack roll',
    ({ house }) =>
      `A d20 hits if ${house.ascendingAc ? 'it reaches the AC once the attack bonus is added' : 'it shows at least THAC0 minus AC'}. A 20 always hits and a 1 always misses.`,
  ),
  down: rule(
    'R',
    'Down at 0 hp',
    ({ house }) =>
      `A creature at 0 hp is down and out of the fight, and the GM says whether it is dead. ${house.deathsDoor ? 'By house rule the party’s people and dogs lie at death’s door instead.' : 'A house rule can put the party’s people and dogs at death’s door instead.'} Healing there brings a creature to 1 hp and leaves it Weak: it cannot act or be healed further until it has had a day of downtime or full rest. A fight that ends stops all bleeding.`,
  ),
  reach: rule(
    'R',
    'Asleep, engaged and out of reach',
    'A sleeper wakes when hurt. Someone who trades blows is engaged until no opponent is left. A creature out of reach is never picked for a melee attack and makes none. It may still give orders, shoot if it has a missile attack, and be shot at.',
  ),
  hiding: rule(
    'R',
    'Hidden creatures',
    'The players are told nothing of a hidden creature. It is never picked as a target and picks none, and if it is a dog it waits for the GM’s word. It comes out of hiding when it attacks or is attacked, or when the GM reveals it.',
  ),
  'nerve-prompts': rule(
    'R',
    'When nerve is tested',
    'The app asks for a nerve check, but never rolls one unasked, when a dog drops to half its hp, when its master falls and when half its team is down. A dog that stays near does not fight until it obeys a new order, even if it passes a later check. One that bolts has fled.',
  ),
  'stat-line-nerve': rule(
    'R',
    'Nerve without traits',
    `A dog known only by its stat line holds if 2d10 comes to no more than its morale, and its Loyalty and Strength count as ${ORDINARY_SCORE}. Other creatures check morale as a band.`,
  ),
  protect: rule(
    'R',
    'Protect',
    'A dog on Protect duty goes for whoever attacks its ward, with no order and no roll, unless it is already on one such attacker.',
  ),
  hold: rule(
    'R',
    'Hold',
    'A dog that knows Hold may pin with a hit and do no damage. The victim cannot attack. In each later round the dog makes a Strength check in place of its bite, and loses its grip if it fails.',
  ),
  rescue: rule(
    'R',
    'Rescue',
    'A dog that knows Rescue spends its round on a Strength check, and if it passes drags a fallen creature out of reach.',
  ),
  scenes: rule(
    'R',
    'Wounds between scenes',
    'Dogs and people carry their wounds from one fight to the next. A reset heals only the scene’s own creatures, unless the GM asks for more.',
  ),
  'fight-nerve': rule(
    'R',
    'Nerve in a fight',
    'A dog checks the better of Loyalty and Aggressiveness. A war or guard dog takes no penalty for lacking Resist instinct.',
  ),
  'hand-over': rule(
    'R',
    'Handing dogs over',
    'In a fight a team can be handed to someone else, until the fight ends or the scene is reset. The handed dogs come first in the new handler’s limit, so the app offers those with room first, and warns before anyone’s own dogs go loose. War dogs still need a free handler and the retarget roll.',
  ),
};
