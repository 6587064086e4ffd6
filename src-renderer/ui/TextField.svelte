<script lang="ts">
  import Field from './Field.svelte';
  import { savedField } from './saved-field';

  interface Props {
    label: string;
    value: string;
    /** Called on Enter or on leaving the field. Afterwards the field shows `value` again, changed or not. */
    onsave(value: string): unknown;
    bare?: boolean;
    /** Makes it a box of at least this many lines, which grows with its text. */
    rows?: number;
    placeholder?: string;
    list?: string;
    class?: string;
  }

  let { label, value, onsave, bare, rows, ...rest }: Props = $props();
  const saving = savedField(
    () => value,
    (typed) => onsave(typed),
  );
</script>

<Field {label} {bare}>
  {#snippet children(id)}
    {#if rows}
      <textarea
        {id}
        rows={Math.min(12, Math.max(rows, Math.ceil(value.length / 52), value.split('\n').length))}
        {value}
        {...rest}
        {...saving}></textarea>
    {:else}
      <input {id} {value} autocomplete="off" {...rest} {...saving} />
    {/if}
  {/snippet}
</Field>
