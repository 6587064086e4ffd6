<script lang="ts">
  import type { Calendar, GameDate } from '@houndmaster/rules/model/calendar';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';

  interface Props {
    label: string;
    calendar: Calendar;
    date: GameDate;
    onsave(date: GameDate): unknown;
  }

  let { label, calendar, date, onsave }: Props = $props();
  const months = $derived(calendar.months.map(({ name }, index) => [index, name] as const));
  const save = (part: keyof GameDate) => (value: number) => onsave({ ...date, [part]: Math.round(value) });
</script>

<span class="row" role="group" aria-label={label}>
  <NumberField label="Day" bare min={1} value={date.day} onsave={save('day')} />
  <Select label="Month" bare value={date.month} options={months} onsave={save('month')} />
  <NumberField label="Year" bare value={date.year} onsave={save('year')} />
</span>

<style>
  .row {
    gap: var(--gap-1);
  }
</style>
