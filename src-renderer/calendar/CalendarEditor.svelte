<script lang="ts">
  import { dateOf, hasMonths, weekdayOf, withWeekdayOn } from '@houndmaster/rules/dates/dates';
  import { month, presets } from '@houndmaster/rules/dates/presets';
  import type { Calendar, GameDate } from '@houndmaster/rules/model/calendar';
  import { copyOf } from '@houndmaster/rules/play/state';
  import { count, figure } from '@houndmaster/rules/words';
  import { ask, runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import DateParts from '../parts/DateParts.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import CalendarFields from './CalendarFields.svelte';

  interface Source {
    label: string;
    calendar: Calendar;
    today: GameDate;
  }

  const FIRST_DATE = { year: 1, month: 0, day: 1 };

  const sourceOf = (label: string, calendar: Calendar, day = 0): Source => ({
    label,
    calendar,
    today: hasMonths(calendar) ? dateOf(calendar, day) : FIRST_DATE,
  });

  const current = sourceOf(`${campaign.calendar.name} (in use)`, campaign.calendar, campaign.info.day);
  const own = sourceOf('A calendar of your own', {
    ...presets.plain,
    name: 'Our calendar',
    months: [month('First month', 30)],
  });
  let sources = $state.raw([
    current,
    ...Object.values(presets).map((preset) => sourceOf(preset.name, preset)),
    own,
  ]);
  let source = $state.raw(current);
  let calendar = $state(copyOf(current.calendar));
  let today = $state(copyOf(current.today));

  const daysIn = (field: 'days' | 'leapDays') =>
    calendar.months.reduce((sum, month) => sum + month[field], 0);
  const todaysMonth = $derived(calendar.months[today.month]);
  const weekday = $derived(todaysMonth?.firstWeekday === null ? weekdayOf(calendar, today) : null);

  function choose(chosen: Source) {
    source = chosen;
    ({ calendar, today } = copyOf(chosen));
  }

  async function importFile() {
    const found = await ask('calendar.readFile');
    const imported = (found ?? []).map((dated) => ({ ...dated, label: `${dated.calendar.name} (imported)` }));
    sources = [...sources, ...imported];
    if (imported[0]) choose(imported[0]);
  }
</script>

<Dialog
  title="Date and calendar"
  submit="Use this calendar"
  onsubmit={() => runAndTell('calendar.set', { calendar, today })}
  width={46}
>
  <div class="row wrap choice">
    <Select
      label="Calendar"
      value={source}
      options={sources.map((each) => [each, each.label] as const)}
      onsave={choose}
    />
    <button type="button" onclick={importFile}>Import from Simple Calendar…</button>
  </div>
  {#if hasMonths(calendar)}
    <div class="row wrap">
      <b>Today is</b>
      <DateParts label="Today" {calendar} date={today} onsave={(date) => (today = date)} />
      {#if weekday !== null}
        <Select
          label="Today’s weekday"
          bare
          value={weekday}
          options={calendar.weekdays.map((name, index) => [index, name] as const)}
          onsave={(chosen) => (calendar.weekShift = withWeekdayOn(calendar, today, chosen).weekShift)}
        />
      {/if}
    </div>
    <!-- A field that fails the form's check must be in sight. -->
    <details open={source === own} oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        Edit the year: {count(daysIn('days'), 'day')}{calendar.leapRule === 'none'
          ? ''
          : `, ${figure(daysIn('leapDays'))} in a leap year`}
      </summary>
      <CalendarFields bind:calendar bind:today />
    </details>
  {:else}
    <p>Days are simply counted, and today is day {figure(campaign.info.day + 1)}.</p>
  {/if}
  <p class="muted small">
    This only renames the days. No lesson, clock or note moves; to let time pass, advance.
  </p>
</Dialog>

<style>
  .choice {
    align-items: end;
  }

  summary {
    padding-block: var(--gap-1);
    color: var(--accent);
    cursor: pointer;
  }
</style>
