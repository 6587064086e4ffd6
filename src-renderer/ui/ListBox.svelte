<!-- A list of any length that is one stop for the Tab key, with the arrows moving through it. -->
<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';

  interface Props {
    label: string;
    items: Item[];
    keyOf(item: Item): string | number;
    isChosen(item: Item): boolean;
    /** The item that the arrows move from. It is scrolled to when it changes. */
    activeKey: string | number | undefined;
    onchoose(item: Item, event: KeyboardEvent | MouseEvent): void;
    /** For the arrows to pass over. */
    skips?(item: Item): boolean;
    onkeydown?(event: KeyboardEvent): void;
    multiple?: boolean;
    row: Snippet<[Item]>;
  }

  let { label, items, keyOf, isChosen, activeKey, onchoose, skips, onkeydown, multiple, row }: Props =
    $props();
  const id = $props.id();
  let list = $state<VListHandle>();
  const active = $derived(items.findIndex((item) => keyOf(item) === activeKey));

  $effect(() => {
    // Scrolling forces a layout, which a list that is still at its top has no need of.
    const atTop = active < 2 && !untrack(() => list?.getScrollOffset());
    if (active >= 0 && !atTop) list?.scrollToIndex(active, { align: 'nearest' });
  });

  function move(event: KeyboardEvent) {
    const jump = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: 10,
      PageUp: -10,
      Home: -items.length,
      End: items.length,
    }[event.key];
    if (!jump) return onkeydown?.(event);
    event.preventDefault();
    const target = Math.max(0, Math.min(items.length - 1, active + jump));
    const item = [target, target + Math.sign(jump), target + 1]
      .map((index) => items[index])
      .find((item) => item && !skips?.(item));
    if (item) onchoose(item, event);
  }
</script>

<div class="box">
  <VList
    bind:this={list}
    data={items}
    getKey={keyOf}
    bufferSize={80}
    role="listbox"
    tabindex={0}
    aria-label={label}
    aria-multiselectable={multiple}
    aria-activedescendant={active < 0 ? undefined : `${id}-${activeKey}`}
    keepMounted={active < 0 ? [] : [active]}
    onkeydown={move}
  >
    {#snippet children(item)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="{id}-{keyOf(item)}"
        role="option"
        class={{ cursor: multiple && keyOf(item) === activeKey }}
        aria-selected={isChosen(item)}
        onclick={(event) => onchoose(item, event)}
      >
        {@render row(item)}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .box {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .box :global([role='listbox']) {
    outline: none;
  }

  .box:has(:global(:focus-visible))::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--accent);
    content: '';
    pointer-events: none;
  }

  [role='option'] {
    cursor: pointer;
    user-select: none;
  }

  :global(:focus-visible[role='listbox']) .cursor {
    outline: 1px dashed var(--accent);
    outline-offset: -4px;
  }

  [role='option']:hover {
    background: var(--sunk);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
