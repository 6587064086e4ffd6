import { handlersByDog, type Handlers } from '../kennel/handlers';
import { knows } from '../kennel/skills';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { hasGame } from '../model/vocabulary';
import { CALL_OFF_FACES, orderFaces, type OrderFaces } from './order-odds';

/** How a dog takes orders outside any one fight: from its master or, if it takes none from its master, its handler. */
export interface StandingOrders {
  /** Empty if it has no master. */
  master: string;
  /** The name of its handler, if that is someone else. */
  otherHandler: string;
  fromMaster: boolean;
  /** Why its master has no standing to give it orders, if that is so. */
  masterLacks: 'life' | 'acclimation' | null;
  /** Null if it takes orders from neither. */
  as: 'handler' | 'owner' | null;
  /** Against anything but its game, and in a crowd. Null if it takes orders from neither. */
  faces: OrderFaces | null;
  /** Out of a crowd, the wrong-target die is not rolled. */
  wrongOnlyInCrowd: boolean;
  /** For a hunting or sled dog that has a quarry: the faces against that. */
  game: { quarry: string; faces: OrderFaces } | null;
  /** The faces on which it is called off. Null where there is no roll: a war dog, or one that takes no orders. */
  callOff: number[] | null;
  /** It is a war dog that no handler has within their limit. */
  loose: boolean;
  pup: boolean;
}

export function standingOrders(
  campaign: Campaign,
  dog: Dog,
  handlers: Handlers = handlersByDog(campaign),
): StandingOrders {
  const { role, quarry } = dog;
  const master = campaign.people.get(dog.masterId ?? 0);
  const handler = handlers.get(dog.id);
  const facesFrom = (commander: StandingOrders['as'], game = false) =>
    commander && dog.stage !== 'pup'
      ? orderFaces(
          { role, commander, game, crowd: true, attackSkill: knows(dog, 'attack') },
          campaign.ruleset,
        )
      : null;
  const owns = master && !master.dead && dog.ownerIds.includes(master.id);
  const masterIs = handler && handler.id === master?.id ? 'handler' : owns ? 'owner' : null;
  const fromMaster = !!facesFrom(masterIs);
  const commander = fromMaster ? masterIs : handler ? 'handler' : null;
  const faces = facesFrom(commander);
  const againstGame = quarry && hasGame(role) && facesFrom(commander, true);
  return {
    master: master?.name ?? '',
    otherHandler: handler && masterIs !== 'handler' ? handler.name : '',
    fromMaster,
    masterLacks: !master || masterIs ? null : master.dead ? 'life' : 'acclimation',
    as: faces && commander,
    faces,
    wrongOnlyInCrowd: commander === 'owner' && !!faces?.wrong,
    game: againstGame ? { quarry, faces: againstGame } : null,
    callOff: faces && role !== 'war' ? CALL_OFF_FACES : null,
    pup: dog.stage === 'pup',
    loose: role === 'war' && !handler && dog.stage !== 'pup',
  };
}
