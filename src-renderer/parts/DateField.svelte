<script lang="ts">
  import { dateOf, hasMonths, nearestDay } from '@houndmaster/rules/dates/dates';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import DateParts from './DateParts.svelte';

  let { label, day, onsave }: { label: string; day: number; onsave(day: number): unknown } = $props();
  const { calendar } = $derived(campaign);
</script>

{#if hasMonths(calendar)}
  <DateParts
    {label}
    {calendar}
    date={dateOf(calendar, day)}
    onsave={(date) => onsave(nearestDay(calendar, date))}
  />
{:else}
  <span class="row">
    Day <NumberField {label} bare value={day + 1} onsave={(typed) => onsave(typed - 1)} />
  </span>
{/if}
