<!-- The two dice of an attack order, and its exact odds. -->
<script lang="ts">
  import type { OrderFaces } from '@houndmaster/rules/encounter/order-odds';
  import { attackRows, oddsText } from '@houndmaster/rules/encounter/order-words';
  import DieFaces from '../ui/DieFaces.svelte';

  let { faces }: { faces: OrderFaces } = $props();
</script>

<span class="dice small">
  {#each attackRows(faces) as { label, faces: good } (label)}
    {#if good}<span>{label} <DieFaces {good} /></span>{/if}
  {/each}
  <span class="muted odds">{oddsText(faces)}</span>
</span>

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--gap-3);
    text-align: start;
  }

  .odds {
    flex-basis: 100%;
  }
</style>
