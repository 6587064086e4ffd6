<!-- A ListBox from which several rows are chosen: with Ctrl, Shift, Ctrl+A, Space, or a click on a `data-tick`. -->
<script lang="ts" generics="Item, Id">
  import type { Snippet } from 'svelte';
  import ListBox from './ListBox.svelte';
  import {
    gestureOf,
    including,
    listedIds,
    select,
    type Gesture,
    type Key,
    type Listing,
    type Selection,
  } from './multi-select';

  interface Props extends Listing<Item, Id> {
    label: string;
    chosen: Id[];
    onchoose(ids: Id[]): void;
    /** Follows `onchoose` when one row was chosen with a plain click. */
    onpick?(): void;
    cursor?: Key;
    /** A click ticks a row and leaves the rest, and the arrows only move. */
    checklist?: boolean;
    /** The arrows pass over headings, which never show as chosen. */
    skipsHeadings?: boolean;
    onkeydown?(event: KeyboardEvent): void;
    row: Snippet<[item: Item, chosen: boolean]>;
  }

  let {
    label,
    items,
    keyOf,
    idsOf,
    isHeading,
    chosen,
    onchoose,
    onpick,
    cursor = $bindable(),
    checklist,
    skipsHeadings,
    onkeydown,
    row: line,
  }: Props = $props();
  let run: Selection<Id>['run'];

  const listing = $derived({ items, keyOf, idsOf, isHeading });
  const chosenIds = $derived(new Set(chosen));

  const skips = (item: Item) => !!skipsHeadings && isHeading(item);
  const isChosen = (item: Item) => !skips(item) && idsOf(item).every((id) => chosenIds.has(id));

  function take(next: Selection<Id>) {
    if (next.ids !== chosen) onchoose(next.ids);
    // The cursor is set last, since its owner may move it whenever the choice changes.
    cursor = next.cursor;
    run = next.run;
  }

  const perform = (item: Item, gesture: Gesture) =>
    take(select(listing, { ids: chosen, cursor, run }, item, gesture));

  function press(item: Item, event: KeyboardEvent | MouseEvent) {
    const onTick = (event.target as Element).closest('[data-tick]');
    const by = event instanceof KeyboardEvent ? 'arrow' : onTick ? 'tick' : 'click';
    const gesture = gestureOf({ by, shift: event.shiftKey, mod: event.ctrlKey || event.metaKey }, checklist);
    perform(item, gesture);
    if (by === 'click' && gesture === 'only') onpick?.();
  }

  function takeKey(event: KeyboardEvent) {
    if (event.key === 'a' && (event.ctrlKey || event.metaKey)) {
      take({ ids: including(checklist ? chosen : [], listedIds(listing)), cursor });
    } else if (event.key === ' ') {
      const item = items.find((item) => keyOf(item) === cursor);
      if (item) perform(item, 'toggle');
    } else return onkeydown?.(event);
    event.preventDefault();
  }
</script>

<ListBox
  {label}
  multiple
  {items}
  {keyOf}
  {isChosen}
  {skips}
  activeKey={cursor}
  onchoose={press}
  onkeydown={takeKey}
>
  {#snippet row(item)}{@render line(item, isChosen(item))}{/snippet}
</ListBox>
