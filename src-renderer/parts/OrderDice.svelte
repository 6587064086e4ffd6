<!-- The two dice of an attack order, and its exact odds. -->
<script lang="ts">
  import { oddsOfFaces, rightFaces, type OrderFaces } from '@houndmaster/rules/encounter/order-odds';
  import { percent } from '@houndmaster/rules/words';
  import DieFaces from '../ui/DieFaces.svelte';

  let { faces }: { faces: OrderFaces } = $props();
  const odds = $derived(oddsOfFaces(faces));
  const chances = $derived(
    Object.entries(odds)
      .filter(([, chance]) => chance.valueOf())
      .map(([outcome, chance]) => `${outcome} ${chance.toFraction()} (${percent(chance)})`),
  );
</script>

<span class="dice small">
  {#if faces.obeys}<span>Obeys <DieFaces good={faces.obeys} /></span>{/if}
  {#if faces.wrong}<span>Right foe <DieFaces good={rightFaces(faces.wrong)} /></span>{/if}
  <span class="muted odds">{faces.obeys || faces.wrong ? chances.join(', ') : 'No roll: always right'}</span>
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
