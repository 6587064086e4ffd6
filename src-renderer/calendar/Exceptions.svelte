<!-- Who is not with the party during a span. -->
<script lang="ts">
  import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { folded, listed } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';

  const MOST_MATCHES = 8;

  let { behindIds = $bindable(), aloneIds = $bindable() }: { behindIds: Id[]; aloneIds: Id[] } = $props();
  let open = $state(false);
  let query = $state('');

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

  const everyone = $derived([
    ...[...campaign.people.values()]
      .filter(({ dead }) => !dead)
      .map(({ id, name }) => ({ id, name, ids: [id] })),
    ...activeDogs(campaign).map(({ id, name }) => ({ id, name, ids: [id] })),
    ...[...campaign.teams.values()].map(({ id, name, dogIds }) => ({ id, name, ids: dogIds })),
  ]);
  const matches = $derived(everyone.filter(({ name }) => folded(name).includes(folded(query))));

  const includesAll = (list: Id[], ids: Id[]) => ids.every((id) => list.includes(id));

  function toggle(where: 'behind' | 'alone', ids: Id[]) {
    const added = includesAll(where === 'behind' ? behindIds : aloneIds, ids) ? [] : ids;
    const moving = new Set(ids);
    behindIds = [...behindIds.filter((id) => !moving.has(id)), ...(where === 'behind' ? added : [])];
    aloneIds = [...aloneIds.filter((id) => !moving.has(id)), ...(where === 'alone' ? added : [])];
  }
</script>

<details class="small" bind:open>
  <summary>{summary || 'Everyone is together'}</summary>
  {#if open}
    <div class="stack">
      <p class="muted">
        Those left behind stay together, as at an inn. Someone alone sees nobody, as in a cell.
      </p>
      <input
        type="search"
        aria-label="Find a person, dog or team"
        placeholder="Find a person, dog or team"
        bind:value={query}
        onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {#each matches.slice(0, MOST_MATCHES) as { id, name, ids } (id)}
        <div class="row" role="group" aria-label={name}>
          <span class="grow clip">{name}</span>
          <button
            type="button"
            class="small"
            aria-pressed={includesAll(behindIds, ids)}
            onclick={() => toggle('behind', ids)}
          >
            Behind
          </button>
          <button
            type="button"
            class="small"
            aria-pressed={includesAll(aloneIds, ids)}
            onclick={() => toggle('alone', ids)}
          >
            Alone
          </button>
        </div>
      {/each}
      {#if matches.length > MOST_MATCHES}<p class="muted">Type a name to find the others.</p>{/if}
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
