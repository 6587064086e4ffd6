<!-- How newcomers join a scene: on which side, and whether the players see them come. -->
<script lang="ts">
  import Select from '../ui/Select.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import Check from '../ui/Check.svelte';
  import { sideIds, sideNames, type Side } from '@houndmaster/rules/model/scene-vocabulary';

  let { side = $bindable(), hidden = $bindable() }: { side: Side; hidden: boolean } = $props();
</script>

<Select
  label="Side"
  bare
  bind:value={side}
  options={sideIds.map((side) => [side, `They join ${sideNames[side]}`])}
/>
<GmOnly><Check label="Hidden" hint="until they attack" bind:checked={hidden} /></GmOnly>
