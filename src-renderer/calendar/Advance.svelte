<script lang="ts">
  import { daysInYears } from '@houndmaster/rules/dates/dates';
  import { limits } from '@houndmaster/rules/limits';
  import type { Span } from '@houndmaster/rules/model/journey';
  import { personName } from '@houndmaster/rules/play/state';
  import { circumstancesOf, plainSpan, spansText, totalDays } from '@houndmaster/rules/time/spans';
  import { overwork, pupilCounts } from '@houndmaster/rules/training/workload';
  import { count } from '@houndmaster/rules/words';
  import Plus from '@lucide/svelte/icons/plus';
  import { campaign } from '../app/state.svelte';
  import { dateText } from '../parts/date-text';
  import RuleTag from '../parts/RuleTag.svelte';
  import Section from '../parts/Section.svelte';
  import Check from '../ui/Check.svelte';
  import { currentJourney } from './journey.svelte';
  import SpanRow from './SpanRow.svelte';

  const MOST_WARNINGS = 3;

  const journey = currentJourney();
  const days = $derived(totalDays(journey.spans));
  const years = (amount: number) => daysInYears(campaign.calendar, campaign.info.day, amount);
  const jumps = $derived([
    ['A day', 1],
    ['A week', campaign.ruleset.house.weekDays],
    ['A month', campaign.ruleset.house.monthDays],
    ['A year', years(1)],
  ] as const);

  const pupils = $derived(pupilCounts(campaign.dogs.values()));
  const warnings = $derived.by(() => {
    const circumstances = journey.spans.map(circumstancesOf);
    return [...pupils].flatMap(([id, dogs]) => {
      const hours = Math.max(...circumstances.map(({ dayOf }) => dayOf(id).hours));
      return (
        (campaign.people.get(id)?.dead === false && overwork(personName(campaign, id), dogs, hours)) || []
      );
    });
  });

  function addSpan() {
    const { behindIds, aloneIds } = $state.snapshot(journey.spans.at(-1) as Span);
    journey.spans.push({ ...plainSpan('travel', 1), behindIds, aloneIds });
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    void journey.advance();
  }
</script>

<Section title="Advance" rule="passing-time">
  {#snippet tools()}<button class="small" data-repeats onclick={addSpan}><Plus />Add a span</button>{/snippet}
  {#if journey.left.length}
    <p class="row wrap caution small">
      <span class="grow">
        The advance stopped {journey.whyStopped}, with {spansText(journey.left)} still to come.
      </span>
      <button class="primary" onclick={() => journey.goOn()}>Go on</button>
    </p>
  {/if}
  <form class="stack" {onsubmit}>
    {#each journey.spans as span, index (span)}
      <SpanRow
        bind:span={journey.spans[index] as Span}
        number={index + 1}
        onremove={journey.spans.length > 1 ? () => journey.spans.splice(index, 1) : undefined}
      />
    {/each}
    {#each warnings.slice(0, MOST_WARNINGS) as warning, index (index)}
      <p class="caution small">{warning} <RuleTag id="training-days" brief /></p>
    {/each}
    <Check label="Stop at the first decision" bind:checked={journey.stopAtDecision} />
    <button class={{ primary: !journey.left.length }}>
      Advance
      {#if Number.isInteger(days) && days > 0 && days <= years(limits.advanceYears)}
        {count(days, 'day')}, to {dateText(campaign.info.day + days)}
      {/if}
    </button>
  </form>
  <div class="row jumps" role="group" aria-label="Advance at the first span’s pace">
    {#each jumps as [label, length] (label)}
      <button class="small grow" data-repeats onclick={() => journey.advanceBy(length)}>
        {label}
      </button>
    {/each}
  </div>
</Section>

<style>
  .jumps {
    gap: var(--gap-1);
    white-space: nowrap;
  }
</style>
