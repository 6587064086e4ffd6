<!-- A date is saved whole, on Enter or on leaving it, since a half-changed one may be far off or not exist. -->
<script lang="ts">
  import { dateOf, hasMonths, nearestDay } from '@houndmaster/rules/dates/dates';
  import type { GameDate } from '@houndmaster/rules/model/calendar';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import DateParts from './DateParts.svelte';

  interface Props {
    label: string;
    day: number;
    onsave(day: number): unknown;
    /** Each part is passed on as it changes, for a date that only turns a page. */
    live?: boolean;
  }

  let { label, day, onsave, live }: Props = $props();
  const { calendar } = $derived(campaign);
  /** The parts as typed, and the day that the field stood for then. */
  let typed = $state.raw<{ date: GameDate; day: number }>();
  const draft = $derived(typed?.day === day ? typed.date : undefined);

  async function change(date: GameDate) {
    typed = { date, day: live ? nearestDay(calendar, date) : day };
    if (live) await onsave(typed.day);
  }

  async function finish() {
    const finished = typed;
    if (draft && nearestDay(calendar, draft) !== day) await onsave(nearestDay(calendar, draft));
    if (typed === finished) typed = undefined;
  }
</script>

{#if hasMonths(calendar)}
  <span
    role="presentation"
    data-typing={draft && !live ? '' : undefined}
    onfocusout={({ currentTarget, relatedTarget }) =>
      currentTarget.contains(relatedTarget as Node) || finish()}
    onkeyup={({ key }) => key === 'Enter' && !live && finish()}
    onkeydowncapture={({ key }) => key === 'Escape' && (typed = undefined)}
  >
    <DateParts {label} {calendar} date={draft ?? dateOf(calendar, day)} onsave={change} />
  </span>
{:else}
  <span class="row">
    Day <NumberField {label} bare value={day + 1} onsave={(number) => onsave(number - 1)} />
  </span>
{/if}
