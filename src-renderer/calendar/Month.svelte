<script lang="ts">
  import { canForesee } from '@houndmaster/rules/time/outlook';
  import { pageOf } from '@houndmaster/rules/dates/month-pages';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { JournalFeed } from '../app/journal-feed.svelte';
  import { campaign } from '../app/state.svelte';
  import DateField from '../parts/DateField.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import DayDetail from './DayDetail.svelte';
  import { marksOn } from './marks';
  import MonthGrid from './MonthGrid.svelte';
  import { allTracks } from './tracks';

  let { feed }: { feed: JournalFeed } = $props();

  const today = $derived(campaign.info.day);
  /** The chosen day. It follows today whenever that moves. */
  let day = $derived(today);
  const page = $derived(pageOf(campaign.calendar, day));
  const tracks = $derived(canForesee(campaign) ? allTracks() : []);
  const journal = $derived(feed.pages.toReversed().flatMap(({ entries }) => entries));
  const marks = $derived(marksOn(page, tracks, journal));

  $effect(() => {
    if (feed.more && (journal[0]?.day ?? -Infinity) >= Math.max(1, page.first)) void feed.loadMore();
  });
</script>

<div class="stack scroll month">
  <div class="row wrap">
    <IconButton
      icon={ChevronLeft}
      label="Month before"
      repeats
      onclick={() => (day = pageOf(campaign.calendar, page.first - 1).first)}
    />
    <IconButton icon={ChevronRight} label="Month after" repeats onclick={() => (day = page.last + 1)} />
    <h2 class="grow" aria-live="polite">{page.title}</h2>
    <div class="row small">
      <DateField
        label="Go to a date"
        live
        {day}
        onsave={(typed) => Number.isSafeInteger(typed) && (day = typed)}
      />
      <button onclick={() => (day = today)}>Today</button>
    </div>
  </div>
  <MonthGrid {page} {marks} {today} bind:day />
  <DayDetail {day} marks={marks.get(day) ?? []} />
</div>

<style>
  .month {
    flex: 1;
    gap: var(--gap-3);
    padding: var(--gap-3) var(--gap-4);
  }

  h2 {
    flex-basis: auto;
    font-size: 1.375rem;
  }
</style>
