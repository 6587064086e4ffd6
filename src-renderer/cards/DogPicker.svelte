<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { figure } from '@houndmaster/rules/words';
  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check';
  import { idsAmong, isDog, rowKey, searchDogs, type Group } from '../parts/dog-listing';
  import ListBox from '../ui/ListBox.svelte';
  import { byTeam, isStale, type Choice } from './choice.svelte';

  let { choice }: { choice: Choice } = $props();
  let query = $state('');
  let activeKey = $state<Id | string>();
  /** Where a run chosen with Shift begins. */
  let anchor: Id | string | undefined;

  const rows = $derived(byTeam(searchDogs(choice.byName, query)));
  const chosen = $derived(new Set(choice.ids));

  const idsOf = (row: Group | Dog) => (isDog(row) ? [row.id] : row.dogs.map(({ id }) => id));
  const isChosen = (row: Group | Dog) => idsOf(row).every((id) => chosen.has(id));

  function toggle(row: Group | Dog) {
    const ids = new Set(idsOf(row));
    choice.picked = isChosen(row) ? choice.ids.filter((id) => !ids.has(id)) : [...choice.ids, ...ids];
  }

  function choose(row: Group | Dog, event: KeyboardEvent | MouseEvent) {
    const from = event.shiftKey ? rows.findIndex((other) => rowKey(other) === anchor) : -1;
    const to = rows.indexOf(row);
    const adding = event.ctrlKey || event.metaKey || (event.target as Element).closest('[data-tick]');
    activeKey = rowKey(row);
    if (from >= 0)
      return void (choice.picked = idsAmong(rows.slice(Math.min(from, to), Math.max(from, to) + 1)));
    anchor = activeKey;
    if (!adding) choice.picked = idsOf(row);
    else if (event instanceof MouseEvent) toggle(row);
  }

  function onkeydown(event: KeyboardEvent) {
    const active = rows.find((row) => rowKey(row) === activeKey);
    if (event.key === 'a' && (event.ctrlKey || event.metaKey)) choice.picked = idsAmong(rows);
    else if (event.key === ' ' && active) toggle(active);
    else return;
    event.preventDefault();
  }
</script>

<div class="stack tools">
  <div class="row" role="group" aria-label="Dogs to print">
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
  <input
    type="search"
    aria-label="Search dogs"
    placeholder="Search dogs"
    bind:value={query}
    onkeydown={({ key }) => key === 'Enter' && (choice.picked = idsAmong(rows))}
  />
</div>

{#if rows.length}
  <ListBox
    label="Dogs"
    multiple
    items={rows}
    keyOf={rowKey}
    {isChosen}
    {activeKey}
    onchoose={choose}
    {onkeydown}
  >
    {#snippet row(item)}
      <div class={['row line', { group: !isDog(item), active: rowKey(item) === activeKey }]}>
        <span class="tick" data-tick>
          {#if isChosen(item)}<SquareCheck />{:else}<Square />{/if}
        </span>
        {#if isDog(item)}
          <span class="serif grow clip">{item.name}</span>
          {#if isStale(item)}<span class="badge">{item.printed === undefined ? 'new' : 'changed'}</span>{/if}
        {:else}
          <b class="small grow clip">{item.name}</b>
          <span class="small">{figure(item.dogs.length)}</span>
        {/if}
      </div>
    {/snippet}
  </ListBox>
{:else if query}
  <p class="muted tools">No dog matches “{query}”.</p>
{/if}

<style>
  .tools {
    gap: var(--gap-1);
    padding: var(--gap-2);
  }

  button.grow {
    flex-basis: auto;
  }

  .line {
    gap: var(--gap-1);
    height: 2rem;
    padding: 0 var(--gap-3) 0 var(--gap-4);
  }

  .group {
    padding-left: var(--gap-1);
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  :global(:focus-visible) .active {
    outline: 1px dashed var(--accent);
    outline-offset: -3px;
  }

  .serif {
    font-size: 1.0625rem;
  }

  .tick {
    display: grid;
    place-content: center;
    width: 1.75rem;
    height: 100%;
    color: var(--muted);
  }
</style>
