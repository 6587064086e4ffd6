<script lang="ts">
  import { nounFor } from '@houndmaster/rules/kennel/beasts';
  import { roleWords } from '@houndmaster/rules/kennel/breeds';
  import type { TeamControl } from '@houndmaster/rules/kennel/handlers';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { count, figure } from '@houndmaster/rules/words';
  import { run, runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import TextField from '../ui/TextField.svelte';
  import HandlerSelect from './HandlerSelect.svelte';

  const MOST_SHOWN = 24;

  let { control }: { control: TeamControl } = $props();
  let showAll = $state(false);
  const { team, handler, limit, within, over } = $derived(control);
  const { id } = $derived(team);
  const dogIds = $derived([...within, ...over].map(({ id }) => id));

  const teamItems = (): MenuItem[] => [
    { label: 'Choose its dogs in the list', run: () => navigation.showDogs(dogIds) },
    { label: 'Print its cards', run: () => navigation.showCards(dogIds) },
    {
      label: 'Split in half',
      disabled: dogIds.length < 2,
      run: () => run('team.split', { id, dogIds: dogIds.slice(Math.ceil(dogIds.length / 2)) }),
    },
    {
      label: 'Split off those over the limit',
      disabled: !within.length || !over.length,
      run: () => run('team.split', { id, dogIds: over.map(({ id }) => id) }),
    },
    { label: 'Disband', run: () => runAndTell('team.disband', { id }) },
  ];

  const dogItems = (dog: Dog): MenuItem[] => [
    { label: 'Open its sheet', run: () => navigation.showDogs([dog.id]) },
    {
      label: 'Put it first, within the limit',
      disabled: !handler,
      run: () => run('team.favour', { id, dogId: dog.id }),
    },
    { label: 'Take it out of the team', run: () => run('team.assign', { dogIds: [dog.id], teamId: null }) },
  ];
</script>

{#snippet chips(label: string, dogs: Dog[], alarm: boolean)}
  {#if dogs.length}
    <div class="row wrap chips" role="group" aria-label={label}>
      <span class={['badge', { alarm }]}>{label}: {figure(dogs.length)}</span>
      {#each showAll ? dogs : dogs.slice(0, MOST_SHOWN) as dog (dog.id)}
        <Menu label={dog.name} class="small" items={() => dogItems(dog)}>
          <span class="clip">{dog.name}</span>
        </Menu>
      {/each}
      {#if !showAll && dogs.length > MOST_SHOWN}<button class="link small" onclick={() => (showAll = true)}>
          Show all
        </button>{/if}
    </div>
  {/if}
{/snippet}

<div class="panel stack" role="group" aria-label={team.name}>
  <div class="row wrap heading">
    <div class="grow stack title">
      <TextField
        label="Team name"
        bare
        class="quiet serif"
        value={team.name}
        onsave={(name) => run('team.edit', { id, name })}
      />
      <span class="muted small">
        {count(dogIds.length, roleWords(team.role, nounFor([...within, ...over])))}{handler
          ? `; ${handler.name}’s limit is ${limit}${over.length && within.length < limit ? ', shared with another team' : ''}`
          : ''}
      </span>
    </div>
    {#if team.role !== 'none'}<HandlerSelect
        role={team.role}
        value={team.handlerId}
        onsave={(handlerId) => run('team.edit', { id, handlerId })}
      />{/if}
    <Menu label="More" items={teamItems} />
  </div>
  {@render chips('Handled', within, false)}
  {@render chips(handler ? 'Over the limit' : 'No handler', over, team.role !== 'none')}
</div>

<style>
  .heading {
    align-items: end;
  }

  .heading :global(select) {
    max-width: 14rem;
  }

  .title {
    flex-basis: 16rem;
    gap: 0;
    font-size: var(--text-large);
  }

  .title :global(input) {
    margin-left: calc(-1 * var(--gap-2));
  }

  .chips {
    gap: var(--gap-1);
  }
</style>
