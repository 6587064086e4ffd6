<script lang="ts">
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import { campaign } from '../app/state.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import { byTeam, searchDogs } from '../parts/dog-listing';
  import { idsAmong } from '../parts/rows';
  import { isStale, type Choice } from './choice.svelte';

  let { choice }: { choice: Choice } = $props();
  let query = $state('');

  const rows = $derived(byTeam(searchDogs(choice.byName, query)));
</script>

<div class="row presets" role="group" aria-label="Dogs to print">
  <button class="grow" aria-pressed={choice.picked === 'all'} onclick={() => (choice.picked = 'all')}>
    All
  </button>
  <button
    class="grow"
    title="Those whose cards are new, or have changed since they were last printed"
    aria-pressed={choice.picked === 'changed'}
    onclick={() => (choice.picked = 'changed')}
  >
    Changed
  </button>
</div>

<Chooser
  label="Dogs"
  searchLabel="Search dogs"
  bind:query
  {rows}
  chosen={choice.ids}
  onchoose={(ids) => (choice.picked = ids)}
  onenter={() => (choice.picked = idsAmong(rows))}
>
  {#snippet note(dog)}
    {#if !isKnownDog(campaign, dog)}<span class="badge secret">secret</span>{:else if isStale(dog)}<span
        class="badge"
      >
        {dog.printed === undefined ? 'new' : 'changed'}
      </span>{/if}
  {/snippet}
</Chooser>

<style>
  .presets {
    padding: var(--gap-2) var(--gap-2) 0;
  }

  button.grow {
    flex-basis: auto;
  }
</style>
