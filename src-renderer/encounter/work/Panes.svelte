<!-- What lies under a picture: the conditions on one side, and the odds and the dogs on the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { settings, odds, children }: { settings: Snippet; odds: Snippet; children: Snippet } = $props();
</script>

<div class="panes">
  <section class="stack settings" aria-label="Conditions">{@render settings()}</section>
  <section class="stack dogs" aria-label="Dogs and odds">
    <div class="row wrap odds">{@render odds()}</div>
    {@render children()}
  </section>
</div>

<style>
  .panes {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--gap-3) var(--gap-5);
  }

  .settings {
    flex: 2 1 15rem;
    gap: var(--gap-1);
  }

  .dogs {
    flex: 3 1 22rem;
  }

  .odds {
    align-items: start;
    gap: var(--gap-1) var(--gap-5);
  }
</style>
