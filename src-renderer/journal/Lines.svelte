<!-- The lines that pass one filter. Make it afresh for another. -->
<script lang="ts">
  import { formatDate } from '@houndmaster/rules/dates/dates';
  import type { JournalFilter } from '@houndmaster/rules/play/journal-page';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { JournalFeed } from '../app/journal-feed.svelte';
  import { campaign } from '../app/state.svelte';
  import JournalLine from '../parts/JournalLine.svelte';
  import Empty from '../ui/Empty.svelte';

  let { filter }: { filter: JournalFilter } = $props();
  const feed = new JournalFeed({ lines: 300, ...untrack(() => filter) });
  const lines = $derived(
    feed.pages.flatMap(({ action, entries, places }) =>
      entries.map((entry, index) => ({ entry, action, line: places[index] })).reverse(),
    ),
  );
</script>

{#if lines.length}
  <div class="grow">
    <VList
      data={lines}
      getKey={({ action, line }) => `${action} ${line}`}
      tabindex={0}
      role="log"
      aria-label="Journal lines"
    >
      {#snippet children(place)}
        <div class="entry">
          <span class="muted small">{formatDate(campaign.calendar, place.entry.day)}</span>
          <JournalLine {...place} />
        </div>
      {/snippet}
    </VList>
  </div>
  {#if feed.more}
    <div class="row older"><button class="small" onclick={feed.loadMore}>Load older lines</button></div>
  {/if}
{:else if feed.busy || feed.more}
  <p class="muted older">Reading the journal…</p>
{:else if filter.text || filter.dogId}
  <Empty title="No line matches" text="Try fewer words, or another dog." dog="bloodhound" />
{:else}
  <Empty
    title="Nothing has happened yet"
    text="Roll a dog, advance the calendar or start a fight, and it is written here."
    dog="bloodhound"
  />
{/if}

<style>
  .grow {
    min-height: 0;
  }

  .older {
    padding: var(--gap-2) var(--gap-4);
  }

  .entry {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr);
    align-items: baseline;
    gap: var(--gap-3);
    padding: var(--gap-1) var(--gap-4);
    border-bottom: 1px solid var(--line);
  }
</style>
