<script lang="ts">
  import { offerActions, perform } from '../app/actions.svelte';
  import { JournalFeed } from '../app/journal-feed.svelte';
  import { app, campaign } from '../app/state.svelte';
  import { bondActions } from '../bonds/actions';
  import Menu from '../ui/Menu.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { editCalendar } from './actions';
  import Advance from './Advance.svelte';
  import Decisions from './Decisions.svelte';
  import Digest from './Digest.svelte';
  import { currentJourney, isOpening } from './journey.svelte';
  import Month from './Month.svelte';
  import Timeline from './Timeline.svelte';

  const journey = currentJourney();
  const feed = new JournalFeed({ lines: 500 });
  const plan = () => perform('lesson.plan');
  const show = (tab: typeof journey.tab) => () => (journey.tab = tab);

  // The digest comes up with the change itself, so that the month is not drawn again only to be replaced.
  $effect(() =>
    app.onJournalPage(({ entries }) => {
      if (entries.some(isOpening)) journey.tab = 'digest';
    }),
  );

  $effect(() => journey.catchUpWithSecrets());

  offerActions('Calendar', [
    { id: 'calendar.advance', label: 'Advance by the spans', keys: ['a'], run: () => journey.advance() },
    { id: 'calendar.day', label: 'Advance a day', keys: ['d'], run: () => journey.advanceBy(1) },
    {
      id: 'calendar.week',
      label: 'Advance a week',
      keys: ['w'],
      run: () => journey.advanceBy(campaign.ruleset.house.weekDays),
    },
    { id: 'calendar.plan', label: 'Open the lesson planner', keys: ['l'], run: plan },
    { id: 'calendar.month', label: 'Show the month', keys: ['m'], run: show('month') },
    { id: 'calendar.timeline', label: 'Show the timeline', keys: ['t'], run: show('timeline') },
    { id: 'calendar.digest', label: 'Show the digest', keys: ['g'], run: show('digest') },
  ]);
</script>

<div class="toolbar">
  <h1>Calendar</h1>
  <Tabs
    label="Calendar"
    bind:value={journey.tab}
    tabs={[
      ['month', 'Month'],
      ['timeline', 'Timeline'],
      ['digest', 'Digest'],
    ]}
  />
  <span class="grow"></span>
  <div class="row">
    <button onclick={editCalendar}>Date and calendar…</button>
    <Menu label="Bonds" items={() => bondActions.map(({ label, run }) => ({ label: `${label}…`, run }))} />
    <button class="primary" onclick={plan}>Plan lessons…</button>
  </div>
</div>

<div class="panes">
  <div class="stack view">
    {#if journey.tab === 'month'}
      <Month {feed} />
    {:else if journey.tab === 'timeline'}
      <Timeline />
    {:else}
      <Digest {feed} />
    {/if}
  </div>
  <div class="stack scroll side">
    <Advance />
    <Decisions />
  </div>
</div>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    min-height: 0;
  }

  .view {
    gap: 0;
    container: view / inline-size;
  }

  .side {
    gap: var(--gap-4);
    padding: var(--gap-3) var(--gap-4);
    border-left: 1px solid var(--line);
    background: var(--raised);
  }

  @container screen (width < 60rem) {
    .panes {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }

    .side {
      padding-inline: var(--gap-2);
    }
  }
</style>
