import type { Due } from '@houndmaster/rules/encounter/due';
import { canAct, isHound } from '@houndmaster/rules/encounter/fight';
import type { State } from '@houndmaster/rules/model/scene-vocabulary';
import { gmOnly, type Action } from '../app/actions.svelte';
import { run } from '../app/backend.svelte';
import { modal } from '../app/modal.svelte';
import { notices } from '../app/notices.svelte';
import { Board } from './board.svelte';
import Camp from './Camp.svelte';
import { actionsOf, castActions, unlessOver } from './cast-actions';
import ChooseTarget from './ChooseTarget.svelte';
import EffectDialog from './EffectDialog.svelte';
import Forecast from './Forecast.svelte';
import { callTeamOff, dropHandler, order, sendAllIn } from './orders';
import SaveDialog from './SaveDialog.svelte';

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
  const chooseGroup = (by: number) => board.chooseGroup(step(board.groups, board.group, by));
  const toggle = (state: State) => () =>
    run('creature.setState', { ...board.on(), state, on: !board.has(state) });
  const dueOf = <Kind extends Due['kind']>(kind: Kind) =>
    board.due.filter((due): due is Due & { kind: Kind } => due.kind === kind);

  function chooseRow(by: number) {
    const rows = board.rows.filter((row) => row.kind === 'one' || row.folded || row === board.row);
    board.chooseRow(step(rows, board.row, by));
  }

  function attackNow() {
    const next = board.chosen.find((fighter) => !fighter.acted && canAct(fighter)) ?? board.chosen[0];
    return next && run('fight.attack', { ...inScene, id: next.id });
  }

  function rollMorale() {
    const due = dueOf('morale').flatMap(({ troop }) => troop.members);
    return run('creature.morale', board.on(due.length ? due : undefined));
  }

  function rollNerve() {
    const dogs = dueOf('nerve')[0]?.dogs;
    return dogs || board.chosen.some(isHound)
      ? run('creature.nerve', board.on(dogs))
      : run('creature.morale', board.on());
  }

  const answerSave = (outcome: 'passed' | 'failed') => () => {
    const [due] = dueOf('save');
    return due
      ? run('save.answer', { ...inScene, id: due.fighter.id, index: due.index, outcome })
      : notices.error('No save is due.');
  };

  const forecast = gmOnly('A forecast would tell the foes’ strength.', () => modal.open(Forecast, { board }));

  return actionsOf([
    ...castActions(board),
    ['camp', 'Make camp', 'Shift+W', unlessOver(board, () => modal.open(Camp, { board }))],
    ['surprise', 'Roll surprise, with the watch', 'w', () => run('fight.surprise', inScene)],
    ['initiative', 'Roll initiative', 'i', () => run('fight.initiative', inScene)],
    ['next', 'Play the next attack', 'n', () => run('fight.next', inScene)],
    ['round', 'Play the whole round', 'r', () => run('fight.round', inScene)],
    ['endRound', 'End the round with no more attacks', 'Shift+R', () => run('fight.endRound', inScene)],
    ['nextTeam', 'Choose the next team', 't', () => chooseGroup(1)],
    ['previousTeam', 'Choose the team before', 'Shift+T', () => chooseGroup(-1)],
    ['nextRow', 'Choose the next creature', 'j', () => chooseRow(1)],
    ['previousRow', 'Choose the creature before', 'k', () => chooseRow(-1)],
    ['order', 'Order the team to attack', 'o', () => order(board)],
    ['orderAll', 'Send every idle team at the chosen target', 'Shift+O', () => sendAllIn(board)],
    ['spread', 'Spread the idle teams over the foes', 'Shift+G', () => run('order.all', inScene)],
    ['callOff', 'Call the team off', 'c', () => callTeamOff(board)],
    ['handlerDown', 'The team’s handler is down', 'Shift+X', () => dropHandler(board)],
    ['damage', 'Type damage to the creature', 'd', () => focus('damage')],
    ['heal', 'Type healing for the creature', 'h', () => focus('healing')],
    ['drop', 'The creature is down', 'x', () => run('creature.drop', board.on(board.struck))],
    ['attack', 'The creature attacks now', 'b', attackNow],
    ['aim', 'Choose the creature’s target', 'g', () => modal.open(ChooseTarget, { board })],
    [
      'effect',
      'Put a spell or other effect on the chosen',
      'Shift+E',
      () => modal.open(EffectDialog, { board }),
    ],
    ['save', 'Call for a saving throw from the chosen', 'Shift+S', () => modal.open(SaveDialog, { board })],
    ['passed', 'The save that is due is passed', 'y', answerSave('passed')],
    ['failed', 'The save that is due is failed', 'Shift+Y', answerSave('failed')],
    ['asleep', 'Asleep or awake', 's', toggle('asleep')],
    ['engaged', 'Engaged or free', 'e', toggle('engaged')],
    ['distant', 'Out of reach or in it', 'u', toggle('distant')],
    ['fled', 'Fled or returned', 'l', toggle('fled')],
    ['leader', 'A leader, or not', 'Shift+L', gmOnly('Who leads is a secret.', toggle('leader'))],
    [
      'hidden',
      'Hidden from the players, or revealed',
      'Shift+H',
      gmOnly('A hidden creature would leave this list.', toggle('hidden')),
    ],
    ['nerve', 'Roll the nerve that is due, or else the creature’s', 'v', rollNerve],
    ['morale', 'Roll the morale that is due, or else the chosen band’s', 'm', rollMorale],
    ['forecast', 'Forecast the fight', 'Shift+F', forecast],
  ]);
}
