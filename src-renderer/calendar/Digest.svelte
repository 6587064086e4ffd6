<script lang="ts">
  import { count, listed } from '@houndmaster/rules/words';
  import { VList } from 'virtua/svelte';
  import type { JournalFeed } from '../app/journal-feed.svelte';
  import { campaign } from '../app/state.svelte';
  import { dateText } from '../parts/date-text';
  import JournalLine from '../parts/JournalLine.svelte';
  import Empty from '../ui/Empty.svelte';
  import { isOpening } from './journey.svelte';
  import KeepBill from './KeepBill.svelte';

  let { feed }: { feed: JournalFeed } = $props();

  const page = $derived(feed.pages.find(({ entries }) => entries.some(isOpening)));
  const opening = $derived(page?.entries.find(isOpening));
  const lines = $derived(
    (page?.entries ?? []).filter((entry) => entry !== opening).sort((a, b) => a.day - b.day),
  );

  const tallies = [
    ['lesson-length', 'skill learned', 'skills learned'],
    ['acquired-skills', 'lesson failed', 'lessons failed'],
    ['acclimation', 'acclimation', 'acclimations'],
    ['gaining-a-role', 'new role', 'new roles'],
    ['growing-closer', 'new friend', 'new friends'],
    ['litters', 'litter', 'litters'],
    ['adoption', 'adoption', 'adoptions'],
    ['adoption-rulings', 'dog won over', 'dogs won over'],
  ] as const;
  const summary = $derived(
    listed(
      tallies.flatMap(([id, one, many]) => {
        const amount = lines.filter(({ rule }) => rule === id).length;
        return amount ? count(amount, one, many) : [];
      }),
    ),
  );

  // Every day since the first has been reached by an advance, so an older page holds one.
  $effect(() => {
    if (!page && feed.more && feed.pages.length && campaign.info.day > 0) void feed.loadMore();
  });
</script>

{#if opening}
  <section class="stack grow" aria-label="Digest">
    <div class="stack heading" aria-live="polite">
      <h2>{dateText(opening.day)} to {dateText(campaign.info.day)}</h2>
      <p class="muted">{opening.text} {summary ? `${summary}.` : ''}</p>
      {#if opening.keep?.length}<KeepBill bills={opening.keep} />{/if}
    </div>
    {#if lines.length}
      <div class="grow">
        {#key page?.action}
          <VList data={lines} tabindex={0} role="log" aria-label="What happened">
            {#snippet children(entry, index)}
              {const newDay = $derived(lines[index - 1]?.day !== entry.day)}
              <div class={['entry', { newDay }]}>
                <span class={['serif', { unseen: !newDay }]}>{dateText(entry.day)}</span>
                <div><JournalLine {entry} /></div>
              </div>
            {/snippet}
          </VList>
        {/key}
      </div>
    {:else}
      <p class="heading"><em>The days pass quietly.</em></p>
    {/if}
  </section>
{:else}
  <Empty
    title="No time has passed"
    text="Advance the calendar, and what happens is set down here, day by day."
    dog="terrier"
  />
{/if}

<style>
  .grow {
    gap: 0;
    min-height: 0;
  }

  .heading {
    gap: var(--gap-1);
    padding: var(--gap-3) var(--gap-4);
  }

  .entry {
    position: relative;
    display: grid;
    grid-template-columns: min(11rem, 30%) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--gap-3);
    margin-inline: var(--gap-4);
    padding-block: 0.125rem;
  }

  .entry > div {
    grid-column: 2;
  }

  .newDay {
    border-top: 1px solid var(--line);
  }
</style>
