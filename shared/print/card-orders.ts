import { ordersFromMaster, type MasterOrders } from '../encounter/master-orders';
import { RETARGET_WRONG, rightFaces } from '../encounter/order-odds';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { faceRange } from '../words';

/** A d6 to roll, with its good faces. Null faces mean that it goes well with no roll. */
interface OrderRow {
  label: string;
  faces: number[] | null;
  note: string;
}

export interface CardOrders {
  heading: string;
  rows: OrderRow[];
  /** Said in place of the rows, where nobody can give it an order. */
  warning: string;
  /** How it differs against its game. */
  game: string;
}

export const facesText = (good: number[] | null): string =>
  !good ? 'no roll' : good.length ? faceRange(good) : '';

const allBut = (wrong: number[] | null) => wrong && rightFaces(wrong);

function rowsOf({ faces, wrongOnlyInCrowd, callOff }: MasterOrders): OrderRow[] {
  if (!faces) return [];
  const obeys = { label: 'Obeys', faces: faces.obeys, note: '' };
  const right = {
    label: 'Right foe',
    faces: allBut(faces.wrong),
    note: wrongOnlyInCrowd ? 'in a crowd' : '',
  };
  if (callOff) return [obeys, right, { label: 'Call off', faces: callOff, note: '' }];
  // A war dog, which heeds only a handler who is free to shout.
  const free = 'if he is free';
  return [
    ...(faces.obeys || faces.wrong ? [obeys, right] : [{ ...obeys, label: 'First foe' }]),
    { label: 'New foe', faces: allBut(RETARGET_WRONG), note: free },
    { label: 'Call off', faces: null, note: free },
  ].slice(0, 3);
}

function gameText({ game }: MasterOrders): string {
  if (!game) return '';
  const on = (good: number[] | null) => (good ? `on ${faceRange(good)}` : 'with no roll');
  return `Against ${game.quarry} it obeys ${on(game.faces.obeys)}; right foe ${on(allBut(game.faces.wrong))}.`;
}

/** The faces for a dog with its master or, if it takes no orders from him, with its handler. */
export function cardOrders(campaign: Campaign, dog: Dog, handlers: Map<Id, Person>): CardOrders {
  const own = ordersFromMaster(campaign, dog, handlers);
  const handler = own.faces ? undefined : handlers.get(dog.id);
  const orders = handler ? ordersFromMaster(campaign, { ...dog, masterId: handler.id }, handlers) : own;
  const untaught = own.master
    ? 'It takes no orders from its master as things stand.'
    : 'It has no master, and takes orders from nobody.';
  return {
    heading: !orders.as
      ? 'Orders'
      : `Orders on a d6, from its ${handler ? 'handler only' : `master as ${orders.as}`}`,
    rows: rowsOf(orders),
    warning: orders.faces ? '' : orders.warning || untaught,
    game: gameText(orders),
  };
}
