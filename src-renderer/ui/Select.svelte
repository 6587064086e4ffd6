<script lang="ts" generics="const Value">
  import Field from './Field.svelte';
  import { savedField } from './saved-field';

  interface Props {
    label: string;
    /** Bind it in a form; give `onsave` where it shows something stored. */
    value: Value;
    options: readonly (readonly [value: Value, label: string, disabled?: boolean])[];
    onsave?(value: Value): unknown;
    bare?: boolean;
    class?: string;
  }

  let { label, value = $bindable(), options, onsave, bare, ...rest }: Props = $props();
  const chosen = $derived(String(options.findIndex(([option]) => option === value)));

  const { onchange } = savedField(
    () => chosen,
    (index) => {
      const option = options[Number(index)]?.[0] as Value;
      return onsave ? onsave(option) : (value = option);
    },
  );
</script>

<Field {label} {bare}>
  {#snippet children(id)}
    <select {id} value={chosen} {onchange} {...rest}>
      {#each options as [, text, disabled], index (index)}
        <option value={String(index)} {disabled}>{text}</option>
      {/each}
    </select>
  {/snippet}
</Field>
