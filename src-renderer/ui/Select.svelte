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

  const saving = savedField(
    () => chosen,
    (index) => {
      const option = options[Number(index)]?.[0] as Value;
      return onsave ? onsave(option) : (value = option);
    },
  );

  type SelectEvent<Kind> = Kind & { currentTarget: HTMLSelectElement };

  // Keys change a closed list at each step. Where a change is stored, it waits for Enter or for the GM to move on.
  let stepping = false;

  const onchange = (event: SelectEvent<Event>) => (stepping ? saving.oninput(event) : saving.onchange(event));
  const settle = (event: SelectEvent<Event>) =>
    event.currentTarget.hasAttribute('data-typing') && saving.onchange(event);

  function onkeydown(event: SelectEvent<KeyboardEvent>) {
    stepping = !!onsave && !event.altKey && /^(Arrow\w+|Page\w+|Home|End|\S)$/.test(event.key);
    if (!event.currentTarget.hasAttribute('data-typing')) return;
    if (event.key !== 'Enter') return saving.onkeydown(event);
    event.preventDefault();
    void settle(event);
  }
</script>

<Field {label} {bare}>
  {#snippet children(id)}
    <select
      {id}
      value={chosen}
      {onchange}
      {onkeydown}
      onkeyup={() => (stepping = false)}
      onpointerdown={() => (stepping = false)}
      onblur={settle}
      {...rest}
    >
      {#each options as [, text, disabled], index (index)}
        <option value={String(index)} {disabled}>{text}</option>
      {/each}
    </select>
  {/snippet}
</Field>
