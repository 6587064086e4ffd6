<script lang="ts">
  import { app } from '../../app/state.svelte';
  import GmOnly from '../../parts/GmOnly.svelte';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import Character from './Character.svelte';
  import Gear from './Gear.svelte';
  import Heading from './Heading.svelte';
  import Memories from './Memories.svelte';
  import Orders from './Orders.svelte';
  import Secrets from './Secrets.svelte';
  import Skills from './Skills.svelte';
  import Standing from './Standing.svelte';
  import Statistics from './Statistics.svelte';
  import Training from './Training.svelte';
  import Traits from './Traits.svelte';
  import Pedigree from './Pedigree.svelte';

  let { dog }: { dog: Dog } = $props();
</script>

<Heading {dog} />
<Statistics {dog} />
<div class="columns">
  <Traits {dog} />
  <Skills {dog} />
</div>
<div class="columns">
  <Orders {dog} />
  <div class="stack">
    <Training {dog} />
    <Gear {dog} />
  </div>
</div>
{#if !app.isFirstFrame}
  <Standing {dog} />
  <div class="columns">
    <Character {dog} />
    <Memories {dog} />
  </div>
  {#if dog.pedigree?.length || dog.litter}<Pedigree {dog} />{/if}
  <GmOnly><Secrets {dog} /></GmOnly>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(24rem, 40%)), 1fr));
    gap: var(--gap-3) var(--gap-5);
  }
</style>
