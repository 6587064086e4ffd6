<script lang="ts">
  import type { Snippet } from 'svelte';

  let { list, children }: { list: Snippet; children: Snippet } = $props();
</script>

<div class="split">
  <div class="list">{@render list()}</div>
  <div class="sheet stack scroll">{@render children()}</div>
</div>

<style>
  .split {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(15rem, 26%, 24rem) minmax(0, 1fr);
    min-height: 0;
  }

  .list {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
  }

  .sheet {
    gap: var(--gap-3);
    padding: var(--gap-3) max(var(--gap-5), 50% - 36rem) var(--gap-5);
    background: var(--raised);
    contain: strict;
  }
</style>
