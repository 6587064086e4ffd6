<!-- Says whether the players know of someone from outside the party, and lets the GM change that. -->
<script lang="ts">
  import GmOnly from '../parts/GmOnly.svelte';
  import Check from '../ui/Check.svelte';

  let { revealed, hint, onsave }: { revealed: boolean; hint: string; onsave(revealed: boolean): unknown } =
    $props();
</script>

<GmOnly>
  <div class={['notice', { secret: !revealed }]}>
    <Check label="Revealed to the players" hint={revealed ? '' : hint} checked={revealed} {onsave} />
  </div>
</GmOnly>

<style>
  .notice {
    padding: var(--gap-1) var(--gap-2);
    border-radius: var(--radius);
  }
</style>
