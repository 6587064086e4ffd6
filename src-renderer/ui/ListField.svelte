<!-- A field that sums up a choice, and opens a searchable list for changing it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import Field from './Field.svelte';
  import { placeBeside } from './place';

  let {
    label,
    summary,
    children: list,
  }: { label: string; summary: string; children: Snippet<[close: () => void]> } = $props();
  const popupId = $props.id();
  let open = $state(false);
  let field: HTMLInputElement;

  function show(popup: HTMLElement) {
    popup.showPopover();
    placeBeside(popup, field);
    popup.querySelector('input')?.focus();
    const resizes = new ResizeObserver(() => placeBeside(popup, field));
    for (const element of [field, document.body]) resizes.observe(element);
    return () => resizes.disconnect();
  }

  function close() {
    field.focus();
    open = false;
  }

  function fieldKey(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey) return;
    if ([' ', 'ArrowDown', 'ArrowUp'].includes(event.key)) event.preventDefault();
    else if (event.key.length > 1) return;
    // A letter is let through, and lands in the search box, which has the focus by then.
    open = true;
  }

  function popupKey(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // Otherwise the dialog around it would close too.
    event.preventDefault();
    close();
  }

  function onfocusout({ relatedTarget, currentTarget }: FocusEvent & { currentTarget: HTMLElement }) {
    if (!currentTarget.contains(relatedTarget as Node | null)) open = false;
  }
</script>

<div class="whole" {onfocusout}>
  <Field {label}>
    {#snippet children(id)}
      <input
        bind:this={field}
        {id}
        readonly
        role="combobox"
        aria-haspopup="dialog"
        aria-expanded={open}
        aria-controls={open ? popupId : undefined}
        value={summary}
        onclick={() => (open = !open)}
        onkeydown={fieldKey}
      />
      <span class="arrow"><ChevronDown /></span>
    {/snippet}
  </Field>
  {#if open}
    <div
      id={popupId}
      class="stack"
      popover="manual"
      role="dialog"
      aria-label="Choose: {label}"
      tabindex="-1"
      onkeydown={popupKey}
      {@attach show}
    >
      {@render list(close)}
    </div>
  {/if}
</div>

<style>
  .whole {
    display: grid;
    min-width: 0;
  }

  input {
    padding-right: var(--gap-5);
    cursor: pointer;
  }

  input::selection {
    background: none;
  }

  .arrow {
    position: absolute;
    right: 1px;
    bottom: 0;
    display: flex;
    align-items: center;
    height: var(--control);
    pointer-events: none;
  }

  .arrow > :global(svg) {
    stroke-width: 3;
  }

  [popover] {
    width: 22rem;
    max-height: 70vh;
    padding: var(--gap-2);
  }
</style>
