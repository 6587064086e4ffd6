<!-- The strip that says where a scene stands, and holds what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, isOver, children }: { title: string; isOver: boolean; children: Snippet } = $props();
</script>

<div class={['toolbar', { over: isOver }]}>
  <h2>{title}</h2>
  {@render children()}
</div>

<style>
  .toolbar {
    background: var(--sunk);
  }

  h2 {
    color: var(--accent);
  }

  .over {
    border-block: 3px double var(--accent);
    background: var(--accent-wash);
  }

  .toolbar > :global(p) {
    min-width: 9rem;
  }
</style>
