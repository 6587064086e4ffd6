<script lang="ts">
  import { pagesAfter } from './paper/pages';
  import type { Printout } from '@houndmaster/rules/print/printout';
  import { app } from '../app/state.svelte';
  import Page from './paper/Page.svelte';

  /** The fonts must have been loaded. `earlier` is the start of `printout`, which the GM has paged past. */
  let { printout, earlier }: { printout: Printout; earlier?: Printout } = $props();

  const GAP = 16;
  /** Two pages stand side by side once each can have this much of its true size. */
  const SMALLEST_IN_PAIRS = 0.8;
  const LARGEST = 1.25;
  const MOST_PAGES = 60;

  let room = $state(0);
  const settingsJson = $derived(JSON.stringify(app.settings.print));
  const pages = $derived(pagesAfter(earlier, printout, JSON.parse(settingsJson)));
  const scale = $derived.by(() => {
    const width = pages[0]?.size.width ?? 1;
    const inPairs = Math.floor((room - GAP - 1) / 2) / width;
    return Math.min(
      LARGEST * app.settings.zoom,
      inPairs >= SMALLEST_IN_PAIRS && pages[1] ? inPairs : room / width,
    );
  });
</script>

<div class="pages" style:gap="{GAP}px" bind:clientWidth={room}>
  {#each pages.slice(0, MOST_PAGES) as page, index (index)}
    <figure style:width="{page.size.width * scale}px">
      <div class="sheet" style:height="{page.size.height * scale}px">
        <div class="scaled" style:scale><Page {page} /></div>
      </div>
      <figcaption class="muted small">{page.caption}</figcaption>
    </figure>
  {/each}
</div>
{#if pages.length > MOST_PAGES}<p class="muted">
    The pages after these are printed, but not shown here.
  </p>{/if}

<style>
  .pages {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    contain: inline-size;
  }

  .sheet {
    background: #fff;
    box-shadow:
      0 0 0 1px var(--line),
      0 2px 6px #0003;
    content-visibility: auto;
    contain: strict;
  }

  .scaled {
    transform-origin: 0 0;
  }

  figcaption,
  p {
    padding-top: var(--gap-1);
    text-align: center;
  }
</style>
