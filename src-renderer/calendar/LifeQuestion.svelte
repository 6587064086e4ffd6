<script lang="ts">
  import { ageOf, ageText } from '@houndmaster/rules/kennel/age';
  import { personName } from '@houndmaster/rules/play/state';
  import type { LifeDecision } from '@houndmaster/rules/time/decisions';
  import { run, runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import RuleTag from '../parts/RuleTag.svelte';

  let { decision }: { decision: LifeDecision } = $props();
  const { id, name, turnedOnIds = [] } = $derived(decision.dog);
</script>

{#if decision.kind === 'span'}
  <p>
    {name} has reached the end of its lifespan. It is {ageText(ageOf(decision.dog, campaign) ?? 0)} old.
    <RuleTag id="lifespan" brief />
  </p>
  <div class="row wrap">
    <button class="small" onclick={() => runAndTell('dog.setStatus', { ids: [id], status: 'dead' })}>
      It dies
    </button>
    <button class="small" onclick={() => run('dog.liveOn', { id })}>It lives on</button>
  </div>
{:else}
  {const { personId } = $derived(decision)}
  {const times = $derived(turnedOnIds.filter((other) => other === personId).length)}
  <p>
    {name} has turned on {personName(campaign, personId)}{times > 1 ? `, ${times} times` : ''}.
    <RuleTag id="turning" brief />
  </p>
  <div class="row wrap">
    <button class="small" onclick={() => runAndTell('beast.turn', { id, personId, waived: false })}>
      Roll the attack
    </button>
    <button class="small" onclick={() => run('beast.turn', { id, personId, waived: true })}>Waive it</button>
  </div>
{/if}
