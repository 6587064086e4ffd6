// The wording of orders, for the sheet, the fight, the card and copied text alike.
import { faceRange, percent } from '../words';
import { oddsOfFaces, RETARGET_WRONG, rightFaces, type OrderFaces } from './order-odds';
import type { StandingOrders } from './standing-orders';

/** A d6 to roll, with its good faces. Null faces mean that it goes well with no roll. */
export interface OrderRow {
  label: string;
  faces: number[] | null;
  note: string;
}

export interface OrderWords {
  heading: string;
  rows: OrderRow[];
  /** What can go badly wrong, or why nobody can give it an order. */
  warning: string;
  /** How it differs against its game. */
  game: string;
}

const allBut = (wrong: number[] | null) => wrong && rightFaces(wrong);
const row = (label: string, faces: number[] | null, note = ''): OrderRow => ({ label, faces, note });

/** The two dice of an order to attack, in the few words that a fight has room for. */
export const attackRows = ({ obeys, wrong }: OrderFaces): OrderRow[] => [
  row('Obeys', obeys),
  row('Right foe', allBut(wrong)),
];

/** What follows a row's label: "1-3 in a crowd", "always". */
export const rowText = ({ faces, note }: OrderRow): string =>
  `${!faces ? 'always' : faces.length ? faceRange(faces) : ''} ${note}`.trim();

/** "attacks when told: 1-5; picks the right foe: 2-6" */
export const rowsText = (rows: readonly OrderRow[]): string =>
  rows.map((row) => `${row.label.toLowerCase()}: ${rowText(row)}`).join('; ');

/** "right 25/36 (69%), wrong 5/36 (14%), refuses 1/6 (17%)" */
export function oddsText(faces: OrderFaces): string {
  if (!faces.obeys && !faces.wrong) return 'No roll: always right';
  return Object.entries(oddsOfFaces(faces))
    .filter(([, chance]) => chance.valueOf())
    .map(([outcome, chance]) => `${outcome} ${chance.toFraction()} (${percent(chance)})`)
    .join(', ');
}

const [ATTACKS, PICKS, STOPS] = ['Attacks when told', 'Picks the right foe', 'Stops when called'];

function rowsOf({ faces, wrongOnlyInCrowd, callOff }: StandingOrders): OrderRow[] {
  if (!faces) return [];
  const obeys = row(ATTACKS, faces.obeys);
  const right = row(PICKS, allBut(faces.wrong), wrongOnlyInCrowd ? 'in a crowd' : '');
  if (callOff) return [obeys, right, row(STOPS, callOff)];
  const turns = row('Turns to a new foe', allBut(RETARGET_WRONG));
  return faces.wrong ? [obeys, right, turns] : [obeys, turns, row(STOPS, null)];
}

function gameText({ game }: StandingOrders): string {
  if (!game) return '';
  const on = (good: number[] | null) => (good ? `on ${faceRange(good)}` : 'with no roll');
  return `Against ${game.quarry} it attacks ${on(game.faces.obeys)}, and picks the right one ${on(allBut(game.faces.wrong))}.`;
}

function warningText({ faces, master, masterLacks, loose, pup, callOff }: StandingOrders): string {
  if (faces)
    return callOff
      ? ''
      : 'If its handler falls, it attacks at random, even friends. A handler who is in melee cannot turn it or stop it.';
  if (loose) return 'It has no handler, so in a fight it attacks at random, even friends.';
  if (pup) return 'It is a pup, and takes no orders to attack.';
  if (masterLacks === 'life') return 'Its master is dead, and it takes orders from nobody.';
  if (masterLacks) return 'It takes no orders until it is acclimated to its master.';
  return master
    ? 'It takes no orders from its master, who is not its handler.'
    : 'It has no master, and takes orders from nobody.';
}

function headingOf({ as, fromMaster }: StandingOrders): string {
  if (!as) return 'Orders';
  return `Roll a d6 for each order from its ${fromMaster && as === 'owner' ? 'master' : 'handler'}`;
}

export const orderWords = (orders: StandingOrders): OrderWords => ({
  heading: headingOf(orders),
  rows: rowsOf(orders),
  warning: warningText(orders),
  game: gameText(orders),
});

/** For a card that is filled in by pencil. */
export const blankOrders: OrderWords = {
  heading: 'Roll a d6 for each order. Ring the good faces',
  rows: [ATTACKS, PICKS, STOPS].map((label) => row(label, [])),
  warning: '',
  game: '',
};
