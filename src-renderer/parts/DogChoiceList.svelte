<!-- The list that a DogChoice opens. -->
<script lang="ts">
  import { headCount } from '@houndmaster/rules/kennel/beasts';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { folded } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import type { Key } from '../ui/multi-select';
  import Chooser from './Chooser.svelte';
  import { byTeam, dogsInPlayByName, foldedName, searchDogs } from './dog-listing';
  import { idsAmong, idsOf } from './rows';

  let { chosen, onchoose, close }: { chosen: Id[]; onchoose(ids: Id[]): void; close(): void } = $props();
  let query = $state('');
  let cursor = $state<Key | undefined>(untrack(() => chosen[0]));

  const dogs = $derived(dogsInPlayByName());
  const rows = $derived(byTeam(searchDogs(dogs, query, { teamsToo: true })));

  function finish(ids: Id[]) {
    onchoose(ids);
    close();
  }

  /** A name, or the start of one, means that dog or team. Any other search means all that it finds. */
  function takeSearch() {
    const typed = folded(query);
    if (!typed) return close();
    const named =
      rows.find((row) => foldedName(row) === typed) ?? rows.find((row) => foldedName(row).startsWith(typed));
    if (rows.length) finish(named ? idsOf(named) : idsAmong(rows));
  }
</script>

<Chooser
  label="Dogs in play"
  searchLabel="Search dogs and teams"
  lines={10}
  bind:query
  bind:cursor
  {rows}
  {chosen}
  {onchoose}
  onpick={close}
  onenter={takeSearch}
  onkeydown={(event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    close();
  }}
/>
<div class="row">
  {#if dogs.length > 1}
    <button type="button" onclick={() => finish(idsAmong(dogs))}>All {headCount(dogs)}</button>
  {/if}
  <span class="grow"></span>
  <button type="button" onclick={close}>Done</button>
</div>
