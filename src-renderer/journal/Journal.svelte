<script lang="ts">
  import { formatDate } from '@houndmaster/rules/dates/dates';
  import { VList } from 'virtua/svelte';
  import { JournalFeed } from '../app/journal-feed.svelte';
  import { campaign } from '../app/state.svelte';
  import JournalLine from '../parts/JournalLine.svelte';
  import Empty from '../ui/Empty.svelte';

  const feed = new JournalFeed({ lines: 300 });
  const lines = $derived(
    feed.pages.flatMap(({ action, entries, places }) =>
      entries.map((entry, index) => ({ entry, action, line: places[index] })).reverse(),
    ),
  );
</script>

<div class="toolbar">
  <h1>Journal</h1>
  <p class="grow muted">Every roll and event, newest first. Click a die of the last action to overrule it.</p>
  {#if feed.more}<button onclick={feed.loadMore}>Load older lines</button>{/if}
</div>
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
{:else}
  <Empty
    title="Nothing has happened yet"
    text="Roll a dog, advance the calendar or start a fight, and it is written here."
    dog="tracking"
  />
{/if}

<style>
  .grow {
    min-height: 0;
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
