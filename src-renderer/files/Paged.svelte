<script lang="ts" generics="Item">
  import { figure } from '@houndmaster/rules/words';
  import type { Snippet } from 'svelte';

  let { label, items, item }: { label: string; items: readonly Item[]; item: Snippet<[Item]> } = $props();

  const PAGE = 50;
  let shown = $state(PAGE);
</script>

<ul aria-label={label}>
  {#each items.slice(0, shown) as each (each)}<li>{@render item(each)}</li>{/each}
</ul>
{#if items.length > shown}
  <p>
    <button type="button" class="link" onclick={() => (shown *= 2)}>
      Show more ({figure(items.length - shown)} are not shown)
    </button>
  </p>
{/if}

<style>
  li {
    padding-block: var(--gap-1);
    border-bottom: 1px solid var(--line);
  }

  li:last-child {
    border: 0;
  }
</style>
