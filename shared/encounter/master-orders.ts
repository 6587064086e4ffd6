import { handlersByDog } from '../kennel/handlers';
import { knows } from '../kennel/skills';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { hasGame } from '../model/vocabulary';
import { CALL_OFF_FACES, orderFaces, type OrderFaces } from './order-odds';

/** How a dog takes an attack order from its master. Plain JSON, with no secret in it. */
export interface MasterOrders {
  /** Empty if it has no master. */
  master: string;
  /** Null if it takes no orders from him. */
  as: 'handler' | 'owner' | null;
  /** Against anything but its game, and in a crowd. Null if it takes no orders from him. */
  faces: OrderFaces | null;
  /** Out of a crowd, the wrong-target die is not rolled. */
  wrongOnlyInCrowd: boolean;
  /** For a hunting or sled dog that has a quarry: the faces against that. */
  game: { quarry: string; faces: OrderFaces } | null;
  /** The faces on which he calls it off. Null where there is no roll: a war dog, or one that takes no orders. */
  callOff: number[] | null;
  /** The name of its handler, if that is someone else. */
  otherHandler: string;
  /** For a war dog that no handler has within his limit; otherwise empty. */
  warning: string;
}

export function ordersFromMaster(
  campaign: Campaign,
  dog: Dog,
  handlers = handlersByDog(campaign),
): MasterOrders {
  const { role, quarry } = dog;
  const master = campaign.people.get(dog.masterId ?? 0);
  const handler = handlers.get(dog.id);
  const owns = master && !master.dead && dog.ownerIds.includes(master.id);
  const commander = handler && handler.id === master?.id ? 'handler' : owns ? 'owner' : null;
  const facesFor = (game: boolean) =>
    commander &&
    orderFaces({ role, commander, game, crowd: true, attackSkill: knows(dog, 'attack') }, campaign.ruleset);
  const faces = facesFor(false);
  const againstGame = quarry && hasGame(role) && facesFor(true);
  return {
    master: master?.name ?? '',
    as: faces && commander,
    faces,
    wrongOnlyInCrowd: commander === 'owner' && !!faces?.wrong,
    game: againstGame ? { quarry, faces: againstGame } : null,
    callOff: faces && role !== 'war' ? CALL_OFF_FACES : null,
    otherHandler: handler && commander !== 'handler' ? handler.name : '',
    warning: role === 'war' && !handler ? 'No handler: in a fight it attacks at random, friend or foe.' : '',
  };
}
