<script lang="ts">
  import { partyDogs } from '@houndmaster/rules/kennel/party';
  import type { Side } from '@houndmaster/rules/model/scene-vocabulary';
  import { roleNames } from '@houndmaster/rules/model/vocabulary';
  import { figure, folded } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { run } from '../app/backend.svelte';
  import { indexes } from '../app/indexes.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Check from '../ui/Check.svelte';
  import type { Board } from './board.svelte';
  import SideSelect from './SideSelect.svelte';

  const MOST_SHOWN = 60;

  let { board }: { board: Board } = $props();
  let side = $state<Side>('party');
  let query = $state('');

  const present = untrack(() => board.fight.byId);
  const ours = new Set(partyDogs(campaign));
  const absent = [
    ...[...campaign.people.values()]
      .filter(({ dead }) => !dead)
      .map(({ id, name, party }) => ({ id, name, party, hint: '' })),
    ...[...campaign.dogs.values()]
      .filter(({ status }) => status === 'active')
      .map((dog) => ({
        id: dog.id,
        name: dog.name,
        party: ours.has(dog),
        hint: indexes.teamOf.get(dog.id)?.name ?? roleNames[dog.role],
      })),
  ].filter(({ id }) => !present.has(id));
  const ticked = new SvelteSet(absent.filter(({ party }) => party).map(({ id }) => id));
  const found = $derived(
    absent.filter(({ name, hint }) => folded(`${name} ${hint}`).includes(folded(query))),
  );
</script>

<Dialog
  title="Add dogs and people"
  submit="Add {figure(ticked.size)}"
  disabled={!ticked.size}
  width={40}
  onsubmit={() => run('scene.enlist', { sceneId: board.sceneId, ids: [...ticked], side })}
>
  {#if absent.length}
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search by name or team"
        placeholder="Search by name or team"
        bind:value={query}
      />
      <button type="button" onclick={() => found.forEach(({ id }) => ticked.add(id))}>Tick all</button>
      <button type="button" onclick={() => found.forEach(({ id }) => ticked.delete(id))}>Tick none</button>
    </div>
    <div class="names">
      {#each found.slice(0, MOST_SHOWN) as { id, name, hint } (id)}
        <Check
          label={name}
          {hint}
          checked={ticked.has(id)}
          onsave={(on) => (on ? ticked.add(id) : ticked.delete(id))}
        />
      {/each}
    </div>
    {#if found.length > MOST_SHOWN}<p class="muted small">
        And {figure(found.length - MOST_SHOWN)} more. Search to find them.
      </p>{/if}
  {:else}
    <p>Everyone in the kennel is already here. Add more dogs and people on the Kennel screen.</p>
  {/if}
  {#snippet footer()}<SideSelect bind:value={side} />{/snippet}
</Dialog>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: var(--gap-2);
  }
</style>
