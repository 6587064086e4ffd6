import { navigation } from '../app/navigation.svelte';
import { canAct, type Fighter } from '@houndmaster/rules/encounter/fight';
import { sideIds, sideNames } from '@houndmaster/rules/model/scene-vocabulary';
import { perform } from '../app/actions.svelte';
import { run, runAndTell } from '../app/backend.svelte';
import { modal } from '../app/modal.svelte';
import { campaign } from '../app/state.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { Board } from './board.svelte';
import EditBand from './EditBand.svelte';

const MOST_RESCUERS = 6;

function itemsForOne(board: Board, { id, table, hp, dead, distant }: Fighter): MenuItem[] {
  const rescuers =
    hp || distant
      ? []
      : board.fight.fighters.filter((other) => other.dog?.skills.includes('rescue') && canAct(other));
  const items = rescuers.slice(0, MOST_RESCUERS).map(({ id: dogId, name }): MenuItem => ({
    label: `${name} tries a rescue`,
    run: () => run('fight.rescue', { sceneId: board.sceneId, dogId, id }),
  }));
  if (table === 'scenes') return items;
  const dog = campaign.dogs.get(id);
  const muzzles = dog?.gear.filter(({ noBite }) => noBite) ?? [];
  return [
    ...items,
    ...muzzles.map(({ name }) => ({
      label: `Take off ${name}`,
      run: () => run('dog.takeOff', { id, name }),
    })),
    {
      label: 'Is dead',
      disabled: dead || hp > 0,
      run: () => (dog ? run('dog.setStatus', { ids: [id], status: 'dead' }) : run('person.die', { id })),
    },
    { label: 'Open the sheet', run: () => (dog ? navigation.showDogs([id]) : navigation.showPerson(id)) },
  ];
}

/** The rarer things that can be done to the chosen creatures. */
export function chosenMenu(board: Board): MenuItem[] {
  const { chosen } = board;
  const first = chosen[0] as Fighter;
  const { bandId } = first;
  const group = board.groups.find(
    (other) => other !== board.group && other.dogs.some((hound) => hound === first),
  );
  const isOneBand = bandId && board.hasFigures(first) && chosen.every((other) => other.bandId === bandId);
  return [
    ...(chosen.length === 1 ? itemsForOne(board, first) : []),
    ...(group ? [{ label: 'Open its team', run: () => board.chooseGroup(group) }] : []),
    ...(isOneBand
      ? [{ label: `Edit ${first.group}…`, run: () => modal.open(EditBand, { board, id: bandId }) }]
      : []),
    {
      label: board.has('leader') ? 'No longer a leader' : 'Mark as a leader',
      run: () => perform('encounter.leader'),
    },
    {
      label: board.has('hidden') ? 'Reveal to the players' : 'Hide from the players',
      run: () => perform('encounter.hidden'),
    },
    { label: 'Surrender', run: () => run('creature.yield', { ...board.on(), fate: 'surrender' }) },
    'rule',
    ...sideIds
      .filter((side) => chosen.some(({ ownSide }) => ownSide !== side))
      .map((side) => ({
        label: `Move to ${sideNames[side]}`,
        run: () => run('scene.changeSide', { ...board.on(), side }),
      })),
    { label: 'Take out of the scene', run: () => runAndTell('scene.dismiss', board.on()) },
  ];
}
