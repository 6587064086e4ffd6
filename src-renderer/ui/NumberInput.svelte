<!-- A labelled number in a form. A number that is stored as it is edited is a `NumberField`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  let {
    label,
    bare,
    value = $bindable(),
    ...rest
  }: { label: string; bare?: boolean; value: number | null | undefined } & Omit<
    HTMLInputAttributes,
    'value'
  > = $props();
</script>

<Field {label} {bare}>
  {#snippet children(id)}<input
      {id}
      type="number"
      style:width="100%"
      style:min-width="3.5rem"
      style:text-align={bare ? undefined : 'start'}
      bind:value
      {...rest}
    />{/snippet}
</Field>
