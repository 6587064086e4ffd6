<script lang="ts">
  import Field from './Field.svelte';
  import { savedField } from './saved-field';

  interface Props {
    label: string;
    value: string;
    /** Called on Enter or on leaving the field. Afterwards the field shows `value` again, changed or not. */
    onsave(value: string): unknown;
    bare?: boolean;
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
      <textarea {id} {rows} {value} {...rest} {...saving}></textarea>
    {:else}
      <input {id} {value} autocomplete="off" {...rest} {...saving} />
    {/if}
  {/snippet}
</Field>
