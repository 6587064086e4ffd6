<!-- A search box over a list of dogs or people, of any length, from which several may be chosen. -->
<script lang="ts" generics="Member extends Named">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { figure } from '@houndmaster/rules/words';
  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check';
  import type { Snippet } from 'svelte';
  import { gestureOf, type Key } from '../ui/multi-select';
  import MultiListBox from '../ui/MultiListBox.svelte';
  import { idsAmong, idsOf, isGroup, rowKey, type Named, type Row } from './rows';

  interface Props {
    label: string;
    searchLabel: string;
    placeholder?: string;
    /** What it lists, for "No dog matches". */
    noun?: string;
    query: string;
    /** Those that match the query. */
    rows: Row<Member>[];
    chosen: Id[];
    onchoose(ids: Id[]): void;
    /** Enter in the search box. Without it, Enter submits the form that the chooser is in. */
    onenter?(): void;
    /** It is framed, and at most this many rows tall. Without it, it fills a column. */
    lines?: number;
    /** Beside the search box, or under it where there is no room. */
    tools?: Snippet;
    /** After a name. */
    note?: Snippet<[Member]>;
    /** In place of the usual box and name. */
    row?: Snippet<[row: Row<Member>, chosen: boolean]>;
    // MultiListBox explains the rest.
    cursor?: Key;
    checklist?: boolean;
    skipsHeadings?: boolean;
    onpick?(): void;
    onkeydown?(event: KeyboardEvent): void;
  }

  let {
    searchLabel,
    placeholder = searchLabel,
    noun = 'dog',
    query = $bindable(),
    cursor = $bindable(),
    rows,
    onenter,
    lines,
    tools,
    note,
    row = tickedName,
    onkeydown,
    ...list
  }: Props = $props();
  let search: HTMLInputElement;
  let frame = $state<HTMLElement>();

  function enterList({ ctrlKey, metaKey }: KeyboardEvent) {
    frame?.querySelector<HTMLElement>('[role=listbox]')?.focus();
    const [first] = idsAmong(rows);
    if (first === undefined || rows.some((row) => rowKey(row) === cursor)) return;
    if (gestureOf({ by: 'arrow', mod: ctrlKey || metaKey }, list.checklist) === 'only')
      list.onchoose([first]);
    cursor = first;
  }

  function searchKey(event: KeyboardEvent) {
    if (event.key === 'Enter' && onenter) onenter();
    else if (event.key === 'ArrowDown') enterList(event);
    else return;
    event.preventDefault();
  }

  function listKey(event: KeyboardEvent) {
    if (event.key === 'Enter' && !onenter) search.form?.requestSubmit();
    else onkeydown?.(event);
  }
</script>

{#snippet tickedName(row: Row<Member>, chosen: boolean)}
  <div class={['row line', { group: isGroup(row) }]}>
    <span class="tick" data-tick>
      {#if chosen}<SquareCheck />{:else}<Square />{/if}
    </span>
    {#if isGroup(row)}
      <b class="small grow clip">{row.name}</b>
      <span class="small">{figure(row.members.length)}</span>
    {:else}
      <span class="serif grow clip">{row.name}</span>
      {@render note?.(row)}
    {/if}
  </div>
{/snippet}

<div class={['chooser', { framed: lines }]}>
  <div class="row wrap tools">
    <input
      bind:this={search}
      type="search"
      aria-label={searchLabel}
      {placeholder}
      bind:value={query}
      onkeydown={searchKey}
    />
    {@render tools?.()}
  </div>
  {#if rows.length}
    <div bind:this={frame} class="list" style:--lines={lines && Math.min(lines, rows.length)}>
      <MultiListBox
        {...list}
        items={rows}
        keyOf={rowKey}
        {idsOf}
        isHeading={isGroup}
        bind:cursor
        onkeydown={listKey}
        {row}
      />
    </div>
  {:else if query}
    <p class="muted none">No {noun} matches “{query}”.</p>
  {/if}
</div>

<style>
  .chooser,
  .list {
    --line-height: 2rem;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }

  .chooser:not(.framed) > .list {
    flex-basis: 0;
  }

  .tools {
    gap: var(--gap-1);
    padding: var(--gap-2);
  }

  input {
    flex: 1 1 10rem;
  }

  .framed > .tools {
    padding: 0 0 var(--gap-2);
  }

  .framed > .list {
    box-sizing: content-box;
    height: calc(var(--lines) * var(--line-height));
    border: 1px solid var(--line);
  }

  .line {
    gap: var(--gap-1);
    height: var(--line-height);
    padding: 0 var(--gap-3) 0 var(--gap-4);
  }

  .group {
    padding-left: var(--gap-1);
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  .serif {
    font-size: 1.0625rem;
  }

  .tick {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.75rem;
    height: 100%;
    color: var(--muted);
  }

  .none {
    padding: var(--gap-2) var(--gap-3);
  }
</style>
