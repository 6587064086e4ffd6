<!-- The parts of a calendar that is being drafted. `today` keeps to its month as the list changes. -->
<script lang="ts">
  import { finishBox } from '../ui/saved-field';
  import { formatNamedYear } from '@houndmaster/rules/dates/dates';
  import { month as newMonth } from '@houndmaster/rules/dates/presets';
  import type { Calendar, GameDate, Month } from '@houndmaster/rules/model/calendar';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { calendar = $bindable(), today = $bindable() }: { calendar: Calendar; today: GameDate } = $props();
  const leaps = $derived(calendar.leapRule !== 'none');
  const starts = $derived([
    ['on', 'Runs on'] as const,
    ['outside', 'Outside the week'] as const,
    ...calendar.weekdays.map((name, index) => [index, `Starts on ${name}`] as const),
  ]);

  function setWeekdays(text: string) {
    calendar.weekdays = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    for (const month of calendar.months)
      if ((month.firstWeekday ?? 0) >= calendar.weekdays.length) month.firstWeekday = null;
  }

  function setYearNames(text: string) {
    // An empty line above a name is a year without one.
    const lines = text.trimEnd();
    if (!calendar.yearNames.length) calendar.yearNamesFrom = today.year;
    calendar.yearNames = lines ? lines.split('\n').map((name) => name.trim()) : [];
  }

  function setDays(month: Month, days: number) {
    if (!leaps || month.leapDays === month.days) month.leapDays = days;
    month.days = days;
  }

  function setStart(month: Month, start: string | number) {
    month.outsideWeek = start === 'outside';
    month.firstWeekday = typeof start === 'number' ? start : null;
  }

  function insertAfter(index: number) {
    calendar.months.splice(index + 1, 0, newMonth('New month', calendar.months[index]?.days || 1));
    if (today.month > index) today.month++;
  }

  function remove(index: number) {
    calendar.months.splice(index, 1);
    if (today.month >= index) today.month = Math.max(0, today.month - 1);
  }
</script>

<div class="stack" role="presentation" onkeydowncapture={finishBox}>
  <div class="fields">
    <TextInput label="Name" required bind:value={calendar.name} />
    <TextInput label="Before the year" bind:value={calendar.yearPrefix} />
    <TextInput label="After the year" bind:value={calendar.yearSuffix} />
    <Select
      label="Leap years"
      bind:value={calendar.leapRule}
      options={[
        ['none', 'None'],
        ['gregorian', 'Gregorian'],
        ['every', 'Evenly spaced'],
      ]}
    />
    {#if calendar.leapRule === 'every'}<NumberInput
        label="Years apart"
        min="1"
        required
        bind:value={calendar.leapEvery}
      />{/if}
    {#if leaps}<NumberInput label="Counted from year" required bind:value={calendar.leapFrom} />{/if}
  </div>
  <TextField
    label="Weekdays, with commas between"
    value={calendar.weekdays.join(', ')}
    onsave={setWeekdays}
  />
  <TextField
    label="Year names, one to a line"
    rows={2}
    value={calendar.yearNames.join('\n')}
    onsave={setYearNames}
  />
  {#if calendar.yearNames.length}
    <div class="fields">
      <Select
        label="Order of names"
        bind:value={calendar.yearNaming}
        options={[
          ['repeat', 'Repeating'],
          ['once', 'The last one stays'],
          ['random', 'Random'],
        ]}
      />
      <NumberInput label="Named from year" required bind:value={calendar.yearNamesFrom} />
    </div>
    <p class="muted small">This year is {formatNamedYear(calendar, today.year)}.</p>
  {/if}
  <table>
    <thead>
      <tr>
        <th>Month or festival</th>
        <th>Days</th>
        {#if leaps}<th>In a leap year</th>{/if}
        <th>Festival</th>
        <th>The week</th>
        <th><span class="unseen">Add or remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each calendar.months as month, index (month)}
        <tr>
          <td><TextInput label="Name of month {index + 1}" bare required bind:value={month.name} /></td>
          <td class="figure">
            <NumberInput
              label="Days in {month.name}"
              bare
              min="0"
              required
              bind:value={() => month.days, (days) => setDays(month, days)}
            />
          </td>
          {#if leaps}<td class="figure">
              <NumberInput
                label="Leap-year days in {month.name}"
                bare
                min="0"
                required
                bind:value={month.leapDays}
              />
            </td>{/if}
          <td><Check label="{month.name} is a festival" bare bind:checked={month.festival} /></td>
          <td>
            <Select
              label="The week in {month.name}"
              bare
              value={month.outsideWeek ? 'outside' : (month.firstWeekday ?? 'on')}
              options={starts}
              onsave={(start) => setStart(month, start)}
            />
          </td>
          <td class="tools">
            <IconButton
              icon={Plus}
              label="Add a month after {month.name}"
              repeats
              onclick={() => insertAfter(index)}
            />
            <IconButton
              icon={X}
              label="Remove {month.name}"
              disabled={calendar.months.length < 2}
              onclick={() => remove(index)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  td,
  th {
    padding: 0.125rem var(--gap-1);
  }

  .figure {
    width: 4.5rem;
  }

  .tools {
    white-space: nowrap;
  }
</style>
