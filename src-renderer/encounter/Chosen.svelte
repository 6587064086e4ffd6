<!-- What can be done to the row chosen in the list. -->
<script lang="ts">
  import { formatDice } from '@houndmaster/rules/dice/notation';
  import { canAct, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { shownThac0, thac0Label } from '@houndmaster/rules/kennel/armour';
  import { sideIds, sideNames } from '@houndmaster/rules/model/scene-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { perform } from '../app/actions.svelte';
  import { run, runAndTell } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import type { Board } from './board.svelte';
  import EditBand from './EditBand.svelte';
  import type { RosterRow } from './roster-rows';

  const states = [
    ['asleep', 'Asleep', 'S'],
    ['engaged', 'Engaged', 'E'],
    ['distant', 'Out of reach', 'U'],
    ['fled', 'Fled', 'L'],
  ] as const;

  let { board, row }: { board: Board; row: RosterRow } = $props();
  const first = $derived(row.fighters[0] as Fighter);
  const rowKey = $derived(row.key);
  const one = $derived(row.kind === 'one');
  const title = $derived(
    one ? first.name : row.kind === 'horde' ? first.group : capitalised(sideNames[row.side]),
  );

  /** The focus leaves the box afterwards, so that the keys work again. */
  const amountKeys =
    (name: 'creature.damage' | 'creature.heal') =>
    (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
      const box = event.currentTarget;
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      if (event.key === 'Enter' && box.value) void run(name, { ...board.on(), amount: Number(box.value) });
      box.value = '';
      document.querySelector<HTMLElement>('[role=listbox]')?.focus();
    };

  function itemsForOne({ id, table, hp, dead, distant }: Fighter): MenuItem[] {
    const rescuers =
      hp || distant
        ? []
        : board.fight.fighters.filter((other) => other.dog?.skills.includes('rescue') && canAct(other));
    const items = rescuers.slice(0, 6).map(({ id: dogId, name }): MenuItem => ({
      label: `${name} tries a rescue`,
      run: () => run('fight.rescue', { sceneId: board.sceneId, dogId, id }),
    }));
    if (table === 'scenes') return items;
    const dog = table === 'dogs';
    return [
      ...items,
      {
        label: 'Is dead',
        disabled: dead || hp > 0,
        run: () => (dog ? run('dog.setStatus', { ids: [id], status: 'dead' }) : run('person.die', { id })),
      },
      { label: 'Open the sheet', run: () => (dog ? navigation.showDogs([id]) : navigation.showPerson(id)) },
    ];
  }

  function items(): MenuItem[] {
    const { bandId } = first;
    return [
      ...(one ? itemsForOne(first) : []),
      ...(bandId && row.kind !== 'side' && board.hasFigures(first)
        ? [{ label: `Edit ${first.group}…`, run: () => modal.open(EditBand, { board, id: bandId }) }]
        : []),
      {
        label: board.has('hidden') ? 'Reveal to the players' : 'Hide from the players',
        run: () => perform('encounter.hidden'),
      },
      { label: 'Roll nerve or morale', disabled: one && !first.firstNerve, run: () => board.rollNerve() },
      'rule',
      ...sideIds
        .filter((side) => side !== row.side)
        .map((side) => ({
          label: `Move to ${sideNames[side]}`,
          run: () => run('scene.changeSide', { ...board.on(), side }),
        })),
      { label: 'Take out of the scene', run: () => runAndTell('scene.dismiss', board.on()) },
    ];
  }
</script>

<div class="stack chosen" role="group" aria-label="The chosen creature">
  <div class="row">
    <h3 class="clip">{title}</h3>
    <span class="grow clip muted small">
      {#if !one}all of them{:else if board.hasFigures(first)}{thac0Label(campaign.ruleset)}
        {shownThac0(first.thac0, campaign.ruleset)}, {first.attacks.map(formatDice).join('/')}{/if}
    </span>
    <Menu label="More" class="small quiet" {items} />
  </div>
  <div class="row wrap">
    <!-- An amount that was typed for one creature must not land on the next. -->
    {#key rowKey}
      <input
        id="damage"
        type="number"
        min="1"
        aria-label="Damage"
        placeholder="Damage (D)"
        onkeydown={amountKeys('creature.damage')}
      />
      <input
        id="healing"
        type="number"
        min="1"
        aria-label="Healing"
        placeholder="Heal (H)"
        onkeydown={amountKeys('creature.heal')}
      />
    {/key}
    <button class="small" onclick={() => perform('encounter.drop')}>Down <kbd>X</kbd></button>
    <button class="small" onclick={() => perform('encounter.attack')}>
      {one ? 'Attack' : 'One attacks'} <kbd>B</kbd>
    </button>
    <button class="small" onclick={() => perform('encounter.aim')}>Target <kbd>G</kbd></button>
  </div>
  <div class="row wrap">
    {#each states as [state, label, key] (state)}
      <button class="small" aria-pressed={board.has(state)} onclick={() => board.toggle(state)}>
        {label} <kbd>{key}</kbd>
      </button>
    {/each}
    {#if one && first.dog?.skills.includes('hold')}
      <button class="small" aria-pressed={first.pins} onclick={() => board.toggle('pins')}>
        Hold: pin, not bite
      </button>
    {/if}
  </div>
</div>

<style>
  .chosen {
    padding: var(--gap-2) var(--gap-3);
    border-top: 1px solid var(--edge);
    background: var(--raised);
  }

  .chosen,
  .wrap {
    gap: var(--gap-1);
  }

  input[type='number'] {
    flex: 1 1 4.5rem;
    min-height: 1.5rem;
    padding: 0;
    font-size: var(--text-small);
  }
</style>
