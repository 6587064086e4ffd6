<script lang="ts">
  import { dateOf, hasMonths, weekdayOf, withWeekdayOn } from '@houndmaster/rules/dates/dates';
  import { month, presets } from '@houndmaster/rules/dates/presets';
  import type { Calendar, GameDate } from '@houndmaster/rules/model/calendar';
  import { copyOf } from '@houndmaster/rules/play/state';
  import { count, figure } from '@houndmaster/rules/words';
  import { act, runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import DateParts from '../parts/DateParts.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import CalendarFields from './CalendarFields.svelte';

  /** A calendar on offer. Each has its own edits for as long as the dialog is open. */
  interface Draft {
    label: string;
    calendar: Calendar;
    today: GameDate;
  }

  const FIRST_DATE = { year: 1, month: 0, day: 1 };
  const OWN = 'A calendar of your own';

  const draftOf = (label: string, calendar: Calendar, day = 0): Draft =>
    copyOf({ label, calendar, today: hasMonths(calendar) ? dateOf(calendar, day) : FIRST_DATE });

  const { kept = [], ...inUse } = campaign.calendar;
  const drafts = $state([
    draftOf(`${inUse.name} (in use)`, inUse, campaign.info.day),
    ...kept.map((each) => draftOf(`${each.name} (used before)`, each, campaign.info.day)),
    ...Object.values(presets).map((preset) => draftOf(preset.name, preset)),
    draftOf(OWN, { ...presets.plain, name: 'Our calendar', months: [month('First month', 30)] }),
  ]);
  let chosen = $state(0);
  const draft = $derived(drafts[chosen] as Draft);
  const { calendar, today } = $derived(draft);

  const daysIn = (field: 'days' | 'leapDays') =>
    calendar.months.reduce((sum, month) => sum + month[field], 0);
  const todaysMonth = $derived(calendar.months[today.month]);
  const weekday = $derived(todaysMonth?.firstWeekday === null ? weekdayOf(calendar, today) : null);

  async function importFile() {
    const found = await act('calendar.readFile');
    if (!found?.length) return;
    drafts.push(...found.map((dated) => ({ ...dated, label: `${dated.calendar.name} (imported)` })));
    chosen = drafts.length - found.length;
  }

  const onsubmit = () =>
    runAndTell('calendar.set', { calendar, today, replaces: chosen <= kept.length ? chosen : undefined });
</script>

<Dialog title="Date and calendar" submit="Use this calendar" {onsubmit} width={46}>
  <div class="row wrap choice">
    <Select
      label="Calendar"
      bind:value={chosen}
      options={drafts.map(({ label }, index) => [index, label] as const)}
    />
    <button type="button" onclick={importFile}>Import from Simple Calendar…</button>
  </div>
  {#if hasMonths(calendar)}
    <div class="row wrap">
      <b>Today is</b>
      <DateParts label="Today" {calendar} date={today} onsave={(date) => (draft.today = date)} />
      {#if weekday !== null}
        <Select
          label="Today’s weekday"
          bare
          value={weekday}
          options={calendar.weekdays.map((name, index) => [index, name] as const)}
          onsave={(index) => (calendar.weekShift = withWeekdayOn(calendar, today, index).weekShift)}
        />
      {/if}
    </div>
    <!-- A field that fails the form's check must be in sight. -->
    <details open={draft.label === OWN} oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        Edit the year: {count(daysIn('days'), 'day')}{calendar.leapRule === 'none'
          ? ''
          : `, ${figure(daysIn('leapDays'))} in a leap year`}
      </summary>
      <CalendarFields bind:calendar={draft.calendar} bind:today={draft.today} />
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
