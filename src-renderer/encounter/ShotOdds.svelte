<!-- Said before a shot into a melee. -->
<script lang="ts">
  import type { Fighter } from '@houndmaster/rules/encounter/fight';
  import { isShot, shotOdds } from '@houndmaster/rules/encounter/missiles';
  import { listed, percent } from '@houndmaster/rules/words';
  import type { Board } from './board.svelte';

  const MOST_NAMES = 5;

  let { board, shooter, target }: { board: Board; shooter: Fighter; target: Fighter } = $props();
  const odds = $derived(isShot(shooter, target) ? shotOdds(board.fight, shooter, target) : []);
  const dogs = $derived(odds.filter(({ victim }) => victim.dog));
  const hasFigures = $derived(
    board.hasFigures(shooter) && odds.every(({ victim }) => board.hasFigures(victim)),
  );
</script>

{#if odds.length > 1 && hasFigures}
  <p class="caution small">
    A shot into a melee comes at {listed(
      odds.map(({ victim, picked }) => `${victim.name} ${percent(picked)}`),
      MOST_NAMES,
    )}.
    {#if dogs.length}<b>{percent(dogs.reduce((sum, { hit }) => sum + hit, 0))} that a dog is hit.</b>{/if}
  </p>
{/if}
