<script lang="ts">
  import { signed } from '@houndmaster/rules/words';
  import Field from './Field.svelte';
  import { savedField } from './saved-field';

  const SIGNED = ' *[+\\-]?\\d+ *';

  interface Props {
    label: string;
    value: number | null;
    onsave(value: number): unknown;
    /** Without it, an emptied field just shows its value again. */
    onclear?(): unknown;
    bare?: boolean;
    /** It is a bonus, and is shown with its sign. */
    signed?: boolean;
    min?: number;
    max?: number;
    step?: number;
    placeholder?: string;
    class?: string;
  }

  let { label, value, onsave, onclear, bare, signed: withSign, ...rest }: Props = $props();
  const text = $derived(value !== null && withSign ? signed(value) : String(value ?? ''));
  const saving = savedField(
    () => text,
    (typed) => (typed === '' ? onclear?.() : onsave(Number(typed))),
  );
</script>

<Field {label} {bare}>
  {#snippet children(id)}
    <!-- A number box cannot show a plus. -->
    <input
      {id}
      type={withSign ? 'text' : 'number'}
      pattern={withSign ? SIGNED : undefined}
      title={withSign ? 'A bonus, such as +2' : undefined}
      value={text}
      {...rest}
      {...saving}
    />
  {/snippet}
</Field>
