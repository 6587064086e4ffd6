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
  /** Said in place of the rows, where nobody can give it an order. */
  warning: string;
  /** How it differs against its game. */
  game: string;
}

const allBut = (wrong: number[] | null) => wrong && rightFaces(wrong);

/** The two dice of an order to attack. */
export const attackRows = ({ obeys, wrong }: OrderFaces, onlyInCrowd = false): [OrderRow, OrderRow] => [
  { label: 'Obeys', faces: obeys, note: '' },
  { label: 'Right foe', faces: allBut(wrong), note: onlyInCrowd ? 'in a crowd' : '' },
];

export const callOffRow = (faces: number[] | null, note = ''): OrderRow => ({
  label: 'Call off',
  faces,
  note,
});

/** What follows a row's label: "1-3 in a crowd", "no roll". */
export const rowText = ({ faces, note }: OrderRow): string =>
  `${!faces ? 'no roll' : faces.length ? faceRange(faces) : ''} ${note}`.trim();

/** "right 25/36 (69%), wrong 5/36 (14%), refuses 1/6 (17%)" */
export function oddsText(faces: OrderFaces): string {
  if (!faces.obeys && !faces.wrong) return 'No roll: always right';
  return Object.entries(oddsOfFaces(faces))
    .filter(([, chance]) => chance.valueOf())
    .map(([outcome, chance]) => `${outcome} ${chance.toFraction()} (${percent(chance)})`)
    .join(', ');
}

function rowsOf({ faces, wrongOnlyInCrowd, callOff }: StandingOrders): OrderRow[] {
  if (!faces) return [];
  const [obeys, right] = attackRows(faces, wrongOnlyInCrowd);
  if (callOff) return [obeys, right, callOffRow(callOff)];
  // A war dog, which heeds only a handler who is free to shout.
  const free = 'if he is free';
  return [
    ...(faces.obeys || faces.wrong ? [obeys, right] : [{ ...obeys, label: 'First foe' }]),
    { label: 'New foe', faces: allBut(RETARGET_WRONG), note: free },
    callOffRow(null, free),
  ].slice(0, 3);
}

function gameText({ game }: StandingOrders): string {
  if (!game) return '';
  const on = (good: number[] | null) => (good ? `on ${faceRange(good)}` : 'with no roll');
  return `Against ${game.quarry} it obeys ${on(game.faces.obeys)}; right foe ${on(allBut(game.faces.wrong))}.`;
}

function warningText({ faces, master, loose }: StandingOrders): string {
  if (faces) return '';
  if (loose) return 'No handler: in a fight it attacks at random, friend or foe.';
  return master
    ? 'It takes no orders from its master as things stand.'
    : 'It has no master, and takes orders from nobody.';
}

export const orderWords = (orders: StandingOrders): OrderWords => ({
  heading: orders.as
    ? `Orders on a d6, from its ${orders.fromMaster ? `master as ${orders.as}` : 'handler only'}`
    : 'Orders',
  rows: rowsOf(orders),
  warning: warningText(orders),
  game: gameText(orders),
});

/** For a card that is filled in by pencil. */
export const blankOrders: OrderWords = {
  heading: 'Orders on a d6: ring the good faces',
  rows: [...attackRows({ obeys: null, wrong: null }), callOffRow(null)].map((row) => ({ ...row, faces: [] })),
  warning: '',
  game: '',
};
