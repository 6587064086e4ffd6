<script lang="ts" module>
  import type { SortKey } from '../parts/dog-listing';

  // Kept while the GM visits other screens.
  const view = $state({ sortBy: 'name' as SortKey, grouping: 'team' as 'team' | 'master' | 'none' });
</script>

<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, figure } from '@houndmaster/rules/words';
  import { runAndTell } from '../app/backend.svelte';
  import { indexes } from '../app/indexes.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import {
    dogSorter,
    groupedRows,
    idsAmong,
    isDog,
    rowKey,
    searchDogs,
    type Group,
  } from '../parts/dog-listing';
  import ListBox from '../ui/ListBox.svelte';
  import Select from '../ui/Select.svelte';
  import DogRow from './DogRow.svelte';

  let { chosen }: { chosen: Dog[] } = $props();
  let query = $state('');

  const sort = dogSorter();
  const sorted = $derived(sort(campaign.dogs, view.sortBy));
  const found = $derived(searchDogs(sorted, query));
  const rows = $derived.by(() => {
    const { people } = campaign;
    const { teamOf } = indexes;
    if (view.grouping === 'team') return groupedRows(found, ({ id }) => teamOf.get(id), 'In no team');
    if (view.grouping === 'master')
      return groupedRows(found, ({ masterId }) => people.get(masterId ?? 0), 'No master');
    return groupedRows(found, () => undefined, 'In play');
  });
  const chosenIds = $derived(new Set(navigation.dogIds));

  const chooseFirst = () => found.length && (navigation.dogIds = idsAmong(rows.slice(0, 2)));

  $effect.pre(() => {
    if (!chosen.length) chooseFirst();
  });

  function choose(row: Group | Dog, event: KeyboardEvent | MouseEvent) {
    const adding = event.ctrlKey || event.metaKey || !!(event.target as Element).closest('[data-tick]');
    const anchor = event.shiftKey
      ? rows.findIndex((other) => isDog(other) && other.id === navigation.dogIds[0])
      : -1;
    if (!isDog(row))
      navigation.dogIds = [...new Set([...(adding ? navigation.dogIds : []), ...idsAmong(row.dogs)])];
    else if (anchor >= 0) {
      const end = rows.indexOf(row);
      navigation.dogIds = idsAmong(
        anchor < end ? rows.slice(anchor, end + 1) : rows.slice(end, anchor + 1).reverse(),
      );
    } else if (!adding) navigation.dogIds = [row.id];
    else if (!chosenIds.has(row.id)) navigation.dogIds = [...navigation.dogIds, row.id];
    else if (chosen.length > 1) navigation.dogIds = navigation.dogIds.filter((id) => id !== row.id);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'a' && (event.ctrlKey || event.metaKey)) navigation.dogIds = idsAmong(rows);
    else if (event.key === 'Delete') void runAndTell('dog.remove', { ids: idsAmong(chosen) });
    else return;
    event.preventDefault();
  }
</script>

<div class="tools">
  <input
    type="search"
    aria-label="Search dogs"
    placeholder="Search name, breed, skill or master"
    bind:value={query}
    onkeydown={({ key }) => key === 'Enter' && chooseFirst()}
  />
  <Select
    label="Group by"
    bare
    class="small"
    bind:value={view.grouping}
    options={[
      ['team', 'By team'],
      ['master', 'By master'],
      ['none', 'Ungrouped'],
    ]}
  />
  <Select
    label="Sort by"
    bare
    class="small"
    bind:value={view.sortBy}
    options={[
      ['name', 'A to Z'],
      ['newest', 'Newest first'],
      ['role', 'Role'],
      ['hp', 'Hit points'],
      ...traitIds.map((trait) => [trait, capitalised(trait)] as const),
    ]}
  />
</div>

{#if rows.length}
  <ListBox
    label="Dogs"
    multiple
    items={rows}
    keyOf={rowKey}
    isChosen={(row) => isDog(row) && chosenIds.has(row.id)}
    activeKey={navigation.dogIds.at(-1)}
    skips={(row) => !isDog(row)}
    onchoose={choose}
    {onkeydown}
  >
    {#snippet row(item)}
      {#if isDog(item)}
        <DogRow dog={item} ticked={chosen.length > 1 && chosenIds.has(item.id)} />
      {:else}
        <div class="group row small" title="Choose them all">
          <b class="grow clip">{item.name}</b>{figure(item.dogs.length)}
        </div>
      {/if}
    {/snippet}
  </ListBox>
{:else}
  <p class="muted none">No dog matches “{query}”.</p>
{/if}

<style>
  .tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-1);
    padding: var(--gap-2);
  }

  input {
    grid-column: span 2;
  }

  .group {
    padding: var(--gap-2) var(--gap-3) 0.125rem;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }

  .none {
    padding: var(--gap-3);
  }
</style>
