<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `bare` leaves the label to screen readers, for a control whose place says what it is. */
  let {
    label,
    bare = false,
    children,
  }: { label: string; bare?: boolean; children: Snippet<[id: string]> } = $props();
  const id = $props.id();
</script>

<span class="field">
  <label for={id} class={{ unseen: bare }}>{label}</label>
  {@render children(id)}
</span>

<style>
  .field {
    position: relative;
    display: inline-flex;
    flex-direction: column;
    min-width: 0;
  }

  .field:has(> :global(.grow)) {
    flex: 1;
  }

  label {
    color: var(--muted);
    font-size: var(--text-small);
  }
</style>
