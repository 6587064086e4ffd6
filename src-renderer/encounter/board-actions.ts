import { gmOnly, type Action } from '../app/actions.svelte';
import { run } from '../app/backend.svelte';
import { modal } from '../app/modal.svelte';
import { notices } from '../app/notices.svelte';
import AddFoes from './AddFoes.svelte';
import type { Board } from './board.svelte';
import ChooseTarget from './ChooseTarget.svelte';
import Enlist from './Enlist.svelte';
import Forecast from './Forecast.svelte';

function step<Item>(items: readonly Item[], from: Item | undefined, by: number): Item | undefined {
  return items.at((items.indexOf(from as Item) + by) % items.length);
}

/** What is typed next takes the place of any amount that was left in the box. */
function focus(id: string) {
  const box = document.getElementById(id) as HTMLInputElement | null;
  box?.focus();
  box?.select();
}

export function boardActions(board: Board): Action[] {
  const inScene = { sceneId: board.sceneId };
  const chooseGroup = (by: number) => (board.dogId = step(board.groups, board.group, by)?.dogs[0].id);
  const chooseRow = (by: number) => (board.rowKey = step(board.rows, board.row, by)?.key ?? '');

  function dropHandler() {
    const handler = board.group?.dogs[0].dog.handler;
    return handler
      ? run('creature.drop', board.on([handler]))
      : notices.error('The chosen team has no handler here.');
  }

  function attackNow() {
    const fighters = board.row?.fighters ?? [];
    const next = fighters.find(({ acted, hp, fled }) => !acted && hp && !fled) ?? fighters[0];
    return next && run('fight.attack', { ...inScene, id: next.id });
  }

  const forecast = gmOnly('A forecast would tell the foes’ strength.', () => modal.open(Forecast, { board }));
  const hide = gmOnly('A hidden creature would leave this list.', () => board.toggle('hidden'));

  const actions: [id: string, label: string, key: string, run: () => unknown][] = [
    ['enlist', 'Add dogs and people to the scene', 'p', () => modal.open(Enlist, { board })],
    ['foes', 'Add foes to the scene', 'f', () => modal.open(AddFoes, { board })],
    ['surprise', 'Roll surprise, with the watch', 'w', () => run('fight.surprise', inScene)],
    ['initiative', 'Roll initiative', 'i', () => run('fight.initiative', inScene)],
    ['next', 'Play the next attack', 'n', () => run('fight.next', inScene)],
    ['round', 'Play the whole round', 'r', () => run('fight.round', inScene)],
    ['endRound', 'End the round with no more attacks', 'Shift+R', () => run('fight.endRound', inScene)],
    ['nextTeam', 'Choose the next team', 't', () => chooseGroup(1)],
    ['previousTeam', 'Choose the team before', 'Shift+T', () => chooseGroup(-1)],
    ['nextRow', 'Choose the next creature', 'j', () => chooseRow(1)],
    ['previousRow', 'Choose the creature before', 'k', () => chooseRow(-1)],
    ['order', 'Order the team to attack', 'o', () => board.order()],
    ['orderAll', 'Send in every idle team', 'Shift+O', () => run('order.all', inScene)],
    ['callOff', 'Call the team off', 'c', () => board.callOff()],
    ['handlerDown', 'The team’s handler is down', 'Shift+X', dropHandler],
    ['damage', 'Type damage to the creature', 'd', () => focus('damage')],
    ['heal', 'Type healing for the creature', 'h', () => focus('healing')],
    ['drop', 'The creature is down', 'x', () => run('creature.drop', board.on())],
    ['attack', 'The creature attacks now', 'b', attackNow],
    ['aim', 'Choose the creature’s target', 'g', () => modal.open(ChooseTarget, { board })],
    ['asleep', 'Asleep or awake', 's', () => board.toggle('asleep')],
    ['engaged', 'Engaged or free', 'e', () => board.toggle('engaged')],
    ['distant', 'Out of reach or in it', 'u', () => board.toggle('distant')],
    ['fled', 'Fled or returned', 'l', () => board.toggle('fled')],
    ['hidden', 'Hidden from the players, or revealed', 'Shift+H', hide],
    [
      'nerve',
      'Roll the nerve that is due, or else the creature’s',
      'v',
      () => board.rollNerve(board.shaken.length ? board.shaken : undefined),
    ],
    ['forecast', 'Forecast the fight', 'Shift+F', forecast],
  ];
  return actions.map(([id, label, key, run]) => ({
    id: `encounter.${id}`,
    label,
    keys: [key],
    run,
    repeats: id.endsWith('Row'),
  }));
}
