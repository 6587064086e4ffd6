<script lang="ts">
  import Field from './Field.svelte';
  import { savedField } from './saved-field';

  interface Props {
    label: string;
    value: number | null;
    onsave(value: number): unknown;
    /** Without it, an emptied field just shows its value again. */
    onclear?(): unknown;
    bare?: boolean;
    min?: number;
    max?: number;
    step?: number;
    placeholder?: string;
    class?: string;
  }

  let { label, value, onsave, onclear, bare, ...rest }: Props = $props();
  const saving = savedField(
    () => String(value ?? ''),
    (typed) => (typed === '' ? onclear?.() : onsave(Number(typed))),
  );
</script>

<Field {label} {bare}>
  {#snippet children(id)}
    <input {id} type="number" {value} {...rest} {...saving} />
  {/snippet}
</Field>
