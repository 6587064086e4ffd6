<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nerveOdds, nerveTest, type NerveSituation } from '@houndmaster/rules/kennel/nerve';
  import { isAlive } from '@houndmaster/rules/kennel/people';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { percent } from '@houndmaster/rules/words';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import { difficulty } from './difficulty.svelte';

  /** `children` go at the end of its last line. */
  let { dog, children }: { dog: Dog; children: Snippet } = $props();
  let trait = $state<NerveSituation['trait']>('loyalty');
  let masterPresent = $derived(isAlive(campaign, dog.masterId));

  const situation = $derived({ trait, masterPresent, modifier: difficulty.modifier });
  const odds = $derived(nerveOdds(nerveTest(dog, situation, campaign.ruleset)));
</script>

<div class="row wrap">
  <button disabled={dog.status === 'dead'} onclick={() => run('dog.nerve', { id: dog.id, ...situation })}>
    Roll nerve
  </button>
  {#if campaign.ruleset.house.nerveRoll === 'trait'}
    <Select
      label="Nerve is rolled on"
      bare
      class="small"
      bind:value={trait}
      options={[
        ['loyalty', 'on Loyalty'],
        ['aggressiveness', 'on Aggressiveness'],
      ]}
    />
  {/if}
  <span class="small"><Check label="Master is near" bind:checked={masterPresent} /></span>
  <p class="muted small">
    Holds {percent(odds.holds)}, stays near {percent(odds.stays)}, bolts {percent(odds.bolts)}
  </p>
  {@render children()}
</div>

<style>
  div {
    row-gap: 0.125rem;
  }

  p {
    flex: 1 1 16rem;
  }
</style>
