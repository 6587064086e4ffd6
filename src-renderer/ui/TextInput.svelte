<!-- Labelled text in a form. Text that is stored as it is edited is a `TextField`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  let {
    label,
    bare,
    value = $bindable(),
    ...rest
  }: { label: string; bare?: boolean; value: string } & Omit<HTMLInputAttributes, 'value'> = $props();
</script>

<Field {label} {bare}>
  {#snippet children(id)}<input {id} autocomplete="off" bind:value {...rest} />{/snippet}
</Field>
