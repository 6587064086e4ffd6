<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { offerActions } from '../app/actions.svelte';
  import { campaign } from '../app/state.svelte';
  import { byName } from '../parts/dog-listing';
  import Select from '../ui/Select.svelte';
  import Lines from './Lines.svelte';

  const TYPING_PAUSE_MS = 150;

  let search: HTMLInputElement;
  let typed = $state('');
  let text = $state('');
  let dogId = $state<Id>();
  /** Thousands of dogs are slow to list, so that waits until the GM reaches for the list. */
  let listing = $state(false);

  const dog = $derived(campaign.dogs.get(dogId ?? 0));
  const dogs = $derived(listing ? [...campaign.dogs.values()].sort(byName) : []);
  const filter = $derived({ text, dogId: dog?.id });
  const list = () => (listing = true);

  $effect(() => {
    const words = typed.trim();
    const timer = setTimeout(() => (text = words), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  offerActions('Journal', [
    { id: 'journal.search', label: 'Search the journal', keys: ['/', 'Mod+F'], run: () => search.focus() },
  ]);
</script>

<div class="toolbar">
  <h1>Journal</h1>
  <p class="grow muted">Every roll and event, newest first. Click a die of the last action to overrule it.</p>
  <input
    bind:this={search}
    type="search"
    aria-label="Search the journal"
    placeholder="Search the journal"
    bind:value={typed}
  />
  <div class="dog" role="presentation" onfocusin={list} onpointerenter={list}>
    <Select
      label="Dog"
      bare
      bind:value={() => dog?.id, (id) => (dogId = id)}
      options={[[undefined, 'Every dog'], ...dogs.map(({ id, name }) => [id, name] as const)]}
    />
  </div>
</div>
{#key JSON.stringify(filter)}<Lines {filter} />{/key}

<style>
  p {
    min-width: 16rem;
  }

  .dog :global(select) {
    width: 10rem;
  }
</style>
