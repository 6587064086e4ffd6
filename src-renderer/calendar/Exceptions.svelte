<!-- Who is not with the party during a span. -->
<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { listed } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import { dogsInPlayByName, livingPeople, peopleAndDogs } from '../parts/dog-listing';
  import { idsAmong } from '../parts/rows';
  import { excluding, including } from '../ui/multi-select';

  let { behindIds = $bindable(), aloneIds = $bindable() }: { behindIds: Id[]; aloneIds: Id[] } = $props();
  let open = $state(false);
  let query = $state('');
  let marking = $state<'Behind' | 'Alone'>('Behind');

  const names = (ids: Id[]) =>
    listed(
      ids.flatMap((id) => (campaign.people.get(id) ?? campaign.dogs.get(id))?.name ?? []),
      4,
    );
  const summary = $derived(
    [names(behindIds) && `Behind: ${names(behindIds)}`, names(aloneIds) && `Alone: ${names(aloneIds)}`]
      .filter(Boolean)
      .join('. '),
  );

  const people = $derived(livingPeople());
  const dogs = $derived(dogsInPlayByName());
  const rows = $derived(peopleAndDogs(people, dogs, query));
  const marked = $derived(marking === 'Behind' ? behindIds : aloneIds);
  const [behind, alone] = $derived([new Set(behindIds), new Set(aloneIds)]);

  function mark(ids: Id[]) {
    [behindIds, aloneIds] =
      marking === 'Behind' ? [ids, excluding(aloneIds, ids)] : [excluding(behindIds, ids), ids];
  }
</script>

<details class="small" bind:open>
  <summary>{summary || 'Everyone is together'}</summary>
  {#if open}
    <div class="stack">
      <p class="muted">
        Those left behind stay together, as at an inn. Someone alone sees nobody, as in a cell.
      </p>
      <div class="row" role="group" aria-label="Mark them as">
        {#each ['Behind', 'Alone'] as const as where (where)}
          <button
            type="button"
            class="small grow"
            aria-pressed={marking === where}
            onclick={() => (marking = where)}
          >
            {where}
          </button>
        {/each}
      </div>
      <Chooser
        label={marking}
        searchLabel="Find a person, dog or team"
        noun="one"
        checklist
        lines={7}
        bind:query
        {rows}
        chosen={marked}
        onchoose={mark}
        onenter={() => query.trim() && mark(including(marked, idsAmong(rows)))}
      >
        {#snippet note({ id })}
          {#if behind.has(id) || alone.has(id)}<span class="badge">
              {behind.has(id) ? 'behind' : 'alone'}
            </span>{/if}
        {/snippet}
      </Chooser>
      {#if summary}
        <button type="button" class="link" onclick={() => ([behindIds, aloneIds] = [[], []])}>
          Bring everyone together
        </button>
      {/if}
    </div>
  {/if}
</details>

<style>
  summary {
    padding-block: 0.2rem;
    color: var(--accent);
    cursor: pointer;
  }

  .stack {
    gap: var(--gap-1);
  }
</style>
