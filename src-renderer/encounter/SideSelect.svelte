<script lang="ts">
  import { sideIds, sideNames, type Side } from '@houndmaster/rules/model/scene-vocabulary';
  import Select from '../ui/Select.svelte';

  let { value = $bindable() }: { value: Side } = $props();
</script>

<Select
  label="Side"
  bare
  bind:value
  options={sideIds.map((side) => [side, `They join ${sideNames[side]}`])}
/>
