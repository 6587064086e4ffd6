<script lang="ts">
  import PageView from './Page.svelte';
  import type { Page } from './pages';

  let pages = $state.raw<Page[]>([]);

  export const show = (next: Page[]) => (pages = next);
</script>

<!-- Keyed by place, so that each part of a long job fills in the elements of the part before. -->
<div class="printout">
  {#each pages as page, index (index)}<PageView {page} />{/each}
</div>

<style>
  .printout > :global(:not(:last-child)) {
    break-after: page;
  }

  /* Unlike `display: none`, this keeps the work of laying out one part for the next. */
  @media screen {
    .printout {
      content-visibility: hidden;
    }
  }
</style>
