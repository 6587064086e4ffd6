<script lang="ts" module>
  import { stillListed } from '../parts/rows';
  import { dogSorter, type SortKey } from '../parts/dog-listing';

  // Kept while the GM visits other screens.
  const view = $state({ sortBy: 'name' as SortKey, grouping: 'team' as 'team' | 'master' | 'none' });
  const sort = dogSorter();
</script>

<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, figure } from '@houndmaster/rules/words';
  import { runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import { byTeam, groupedRows, searchDogs } from '../parts/dog-listing';
  import { idsAmong, isGroup } from '../parts/rows';
  import type { Key } from '../ui/multi-select';
  import Select from '../ui/Select.svelte';
  import DogRow from './DogRow.svelte';

  let { chosen }: { chosen: Dog[] } = $props();
  let query = $state('');
  // The list follows a dog that is chosen from elsewhere, such as a new one.
  let cursor = $derived<Key | undefined>(navigation.dogIds.at(-1));

  const sorted = $derived(sort(campaign.dogs, view.sortBy));
  const found = $derived(searchDogs(sorted, query));
  const rows = $derived.by(() => {
    const { people } = campaign;
    if (view.grouping === 'team') return byTeam(found);
    if (view.grouping === 'master')
      return groupedRows(found, ({ masterId }) => people.get(masterId ?? 0), 'No master');
    return groupedRows(found, () => undefined, 'In play');
  });
  const chosenIds = $derived(idsAmong(chosen));

  const chooseFirst = () => found.length && (navigation.dogIds = idsAmong(rows.slice(0, 2)));

  $effect.pre(() => {
    if (!chosen.length) chooseFirst();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Delete') return;
    event.preventDefault();
    const ids = stillListed(chosenIds, rows);
    if (ids.length) void runAndTell('dog.remove', { ids });
  }
</script>

<Chooser
  label="Dogs"
  searchLabel="Search dogs"
  placeholder="Search name, breed, skill or master"
  skipsHeadings
  bind:query
  bind:cursor
  {rows}
  chosen={chosenIds}
  onchoose={(ids) => ids.length && (navigation.dogIds = ids)}
  onenter={chooseFirst}
  {onkeydown}
>
  {#snippet tools()}
    <div class="views">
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
  {/snippet}
  {#snippet row(item, ticked)}
    {#if isGroup(item)}
      <div class="group row small" title="Choose them all">
        <b class="grow clip">{item.name}</b>{figure(item.members.length)}
      </div>
    {:else}
      <DogRow dog={item} ticked={ticked && chosen.length > 1} />
    {/if}
  {/snippet}
</Chooser>

<style>
  .views {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-1);
    width: 100%;
  }

  .group {
    padding: var(--gap-2) var(--gap-3) 0.125rem;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }
</style>
