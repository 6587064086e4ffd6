<script lang="ts">
  import { daysTogether, stepDays } from '@houndmaster/rules/bonds/bond';
  import type { Bond, Job } from '@houndmaster/rules/model/clock';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Prospect } from '@houndmaster/rules/time/outlook';
  import { capitalised, count } from '@houndmaster/rules/words';
  import { run, runAndTell } from '../app/backend.svelte';
  import { dateText, endText } from '../parts/date-text';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import NumberField from '../ui/NumberField.svelte';

  let { dog, clock, prospect }: { dog: Dog; clock: Bond | Job; prospect?: Prospect } = $props();
  const target = $derived({ ids: [dog.id], clockIds: [clock.id] });
  const rules = {
    bond: 'bond-clocks',
    role: 'gaining-a-role',
    owner: 'acclimation-rulings',
    place: 'acclimation-rulings',
  };
</script>

<div class="row wrap figures">
  {#if clock.kind !== 'bond'}
    <PersonSelect
      label="Who does the work"
      value={clock.workerId}
      onsave={(workerId) => workerId && run('job.setWorker', { ...target, workerId })}
    />
  {/if}
  <NumberField
    label="Days so far"
    min={0}
    value={clock.kind === 'bond' ? daysTogether(dog, clock) : clock.daysSoFar}
    onsave={(daysSoFar) => run('clock.correct', { dogId: dog.id, clockId: clock.id, daysSoFar })}
  />
  <RuleTag id={rules[clock.kind]} />
</div>

{#if prospect}
  <div class="panel secret">
    {#if clock.kind === 'bond'}
      {#each prospect.steps ?? [] as { step, day } (step)}
        {const die = $derived(clock.secret?.[step])}
        <p>
          {capitalised(step)} on <b>{dateText(day)}</b>
          {#if die}<span class="muted">
              ({count(stepDays(step, die, clock), 'day')}, from a {die} on the d3)
            </span>{/if}
        </p>
      {/each}
    {:else}
      <p>
        It takes {count(clock.monthDays, 'day')} of work, and <b>{endText(prospect)}</b>.
      </p>
    {/if}
  </div>
{/if}

<div><button type="button" onclick={() => runAndTell('clock.stop', target)}>Stop the clock</button></div>

<style>
  .figures {
    align-items: end;
  }
</style>
