<script lang="ts">
  import type { Span } from '@houndmaster/rules/model/journey';
  import { paces, type Pace } from '@houndmaster/rules/model/vocabulary';
  import { paceNames, plainSpan } from '@houndmaster/rules/time/spans';
  import { capitalised } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import Exceptions from './Exceptions.svelte';

  let {
    span = $bindable(),
    number,
    onremove,
  }: { span: Span; number: number; onremove?(): unknown } = $props();
  const options = paces.map((pace) => [pace, capitalised(paceNames[pace])] as const);

  /** Hours that the GM has not touched follow the pace. */
  function setPace(pace: Pace) {
    if (pace === 'march' || span.hours === plainSpan(span.pace, 1).hours)
      span.hours = plainSpan(pace, 1).hours;
    span.pace = pace;
  }
</script>

<div class="stack span" role="group" aria-label="Span {number}">
  <div class="figures">
    <NumberInput label="Days" min="1" required bind:value={span.days} />
    <Select label="Pace" value={span.pace} {options} onsave={setPace} />
    <NumberInput
      label="Hours"
      title="Hours of training a day"
      min="0"
      max="24"
      step="0.25"
      required
      disabled={span.pace === 'march'}
      bind:value={span.hours}
    />
    {#if onremove}<IconButton icon={X} label="Remove this span" onclick={onremove} />{/if}
  </div>
  <Exceptions bind:behindIds={span.behindIds} bind:aloneIds={span.aloneIds} />
</div>

<style>
  .span {
    gap: var(--gap-1);
    padding-bottom: var(--gap-1);
    border-bottom: 1px solid var(--line);
  }

  .figures {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 3.75rem minmax(0, 1fr) 3.5rem;
    align-items: end;
    gap: var(--gap-1);
  }
</style>
