<script lang="ts">
  import { canForesee } from '@houndmaster/rules/time/outlook';
  import { formatDayAndMonth } from '@houndmaster/rules/dates/dates';
  import { pageOf } from '@houndmaster/rules/dates/month-pages';
  import { folded } from '@houndmaster/rules/words';
  import { VList } from 'virtua/svelte';
  import { perform } from '../app/actions.svelte';
  import { campaign } from '../app/state.svelte';
  import { endText } from '../parts/date-text';
  import Empty from '../ui/Empty.svelte';
  import { showTrack } from './actions';
  import { allTracks } from './tracks';

  const MOST_TICKS = 4;
  const SHORTEST_DAYS = 28;

  let query = $state('');
  const tracks = $derived(allTracks());
  const shown = $derived.by(() => {
    if (!query) return tracks;
    const words = folded(query).split(/\s+/);
    return tracks.filter(({ dog, title, status, keywords = '' }) => {
      const text = folded(`${dog.name} ${title} ${status} ${keywords}`);
      return words.every((word) => text.includes(word));
    });
  });

  const dated = $derived(canForesee(campaign));
  const today = $derived(campaign.info.day);
  const last = $derived(
    shown.reduce((latest, { prospect }) => Math.max(latest, prospect?.last ?? 0), today + SHORTEST_DAYS),
  );
  const first = $derived(today - Math.ceil((last - today) / 5));
  /** A day's place along the bars, in per cent. */
  const x = (day: number) => 100 * Math.min(1, Math.max(0, (day - first) / (last + 1 - first)));
  /** The first days of months, evenly thinned. */
  const ticks = $derived(
    [
      ...new Set(
        Array.from({ length: MOST_TICKS }, (_, index) => {
          const day = Math.round(today + ((last - today) * index) / MOST_TICKS);
          return pageOf(campaign.calendar, day).last + 1;
        }),
      ),
    ].filter((day) => x(day) > x(today) + 12 && x(day) < 88),
  );
</script>

{#if tracks.length}
  <div class="line axis">
    <input
      type="search"
      aria-label="Search the timeline"
      placeholder="Dog, skill or trainer"
      bind:value={query}
    />
    {#if !dated}
      <span class="muted small">Lengths and end dates are hidden.</span>
    {:else}
      <div class="lane small muted" aria-hidden="true">
        <b class="tick" style:left="{x(today)}%">Today</b>
        {#each ticks as day (day)}
          <span class="tick" style:left="{x(day)}%">{formatDayAndMonth(campaign.calendar, day)}</span>
        {/each}
      </div>
    {/if}
  </div>
  <div class="grow list">
    <VList
      data={shown}
      getKey={({ dog, id }) => `${dog.id} ${id}`}
      role="region"
      aria-label="Lessons and clocks"
    >
      {#snippet children({ dog, id, kind, title, status, prospect }, index)}
        {#if shown[index - 1]?.dog !== dog}<h2>{dog.name}</h2>{/if}
        <div class="line">
          <div class="words">
            <button class="link" onclick={() => showTrack(dog.id, id)}>{title}</button>
            {#if dated}<span class="muted small">{status}</span>{/if}
          </div>
          {#if !dated}
            <span class="muted">{status}</span>
          {:else}
            <div class="lane">
              <span class="today" style:left="{x(today)}%"></span>
              {#if prospect}
                {const left = $derived(x(prospect.first))}
                {const right = $derived(x(prospect.last + 1))}
                <span class={['bar', kind]} style:left="{left}%" style:width="{right - left}%"></span>
                {#if prospect.first < today}
                  <span
                    class="bar done"
                    style:left="{left}%"
                    style:width="{Math.min(right, x(today)) - left}%"
                  ></span>
                {/if}
                <p class="end small" style:--indent="{Math.max(left, x(today))}%">{endText(prospect)}</p>
              {:else}
                <p class="end small muted" style:--indent="{x(today)}%">no end as things stand</p>
              {/if}
            </div>
          {/if}
        </div>
      {/snippet}
    </VList>
  </div>
{:else}
  <Empty
    title="No dog is in training"
    text="Each lesson, acclimation and bond has a bar here. Begin with a dog’s lessons."
    dog="shepherd"
  >
    <button onclick={() => perform('lesson.plan')}>Open the planner</button>
  </Empty>
{/if}

<style>
  .list {
    min-height: 0;
    overflow-wrap: anywhere;
  }

  .line {
    display: grid;
    grid-template-columns: min(17rem, 40%) minmax(0, 1fr);
    align-items: center;
    gap: var(--gap-3);
    padding-inline: var(--gap-4);
  }

  .list :global([role='region']),
  .axis {
    scrollbar-gutter: stable;
  }

  .axis {
    flex: none;
    overflow: hidden;
    padding-block: var(--gap-2);
    border-bottom: 1px solid var(--ink);
  }

  h2 {
    margin-inline: var(--gap-4);
    padding-top: var(--gap-2);
    border-top: 1px solid var(--line);
    font-size: 1.0625rem;
  }

  .words {
    display: grid;
    justify-items: start;
    padding-bottom: var(--gap-1);
  }

  .words > * {
    max-width: 100%;
    text-align: start;
    white-space: normal;
  }

  .lane {
    position: relative;
    align-self: stretch;
    overflow: hidden;
  }

  .lane > :not(.end) {
    position: absolute;
    white-space: nowrap;
  }

  .tick {
    bottom: 0;
    padding-left: var(--gap-1);
    border-left: 1px solid var(--edge);
  }

  .today {
    height: 100%;
    border-left: 1px dotted var(--edge);
  }

  .bar {
    top: 0.45rem;
    min-width: 3px;
    height: 0.75rem;
    border: 1px solid var(--accent);
    border-radius: 2px;
    background: var(--accent-wash);
  }

  .job {
    border-color: var(--caution);
    background: var(--caution-wash);
  }

  .bond {
    border-color: var(--good);
    border-style: dashed;
    background: var(--raised);
  }

  .done {
    border-color: var(--muted);
    background: var(--muted);
  }

  .end {
    display: flex;
    padding-top: 1.3rem;
  }

  /* The indent gives way before the words wrap. */
  .end::before {
    content: '';
    flex: 0 10000 calc(var(--indent) + var(--gap-1));
  }

  @container view (width < 40rem) {
    span.tick {
      display: none;
    }
  }
</style>
