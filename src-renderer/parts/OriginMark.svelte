<!-- Where a rule comes from. It is a book and a serif letter with no box, so that nobody takes it for a key. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';

  let { origin, name }: { origin: string; name?: string } = $props();
</script>

<span class="origin"><BookOpen /><b>{origin}</b>{name ? ` ${name}` : ''}</span>

<style>
  .origin {
    display: inline-flex;
    flex: none;
    align-items: baseline;
    gap: 0.2em;
    color: var(--muted);
    font: 0.75rem / 1.4 var(--sans);
    white-space: nowrap;
  }

  .origin :global(svg) {
    align-self: center;
  }

  b {
    color: var(--accent);
    font: 700 0.875rem / 1 var(--serif);
  }
</style>
