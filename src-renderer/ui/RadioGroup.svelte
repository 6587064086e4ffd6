<script lang="ts" generics="const Value">
  interface Option {
    value: Value;
    label: string;
    /** An explanation, or why it cannot be chosen. */
    note?: string;
    /** At the end of the line, for comparing one option with the next. */
    outcome?: string;
    disabled?: boolean;
  }

  interface Props {
    label: string;
    /** Bind it in a form; give `onsave` where it shows something stored. */
    value: Value;
    options: readonly Option[];
    onsave?(value: Value): unknown;
    /** Side by side in boxes, with the label left to screen readers. */
    panels?: boolean;
  }

  let { label, value = $bindable(), options, onsave, panels }: Props = $props();
  const name = $props.id();
</script>

<fieldset class={{ panels }}>
  <legend class={panels ? 'unseen' : 'serif'}>{label}</legend>
  {#each options as option (option.value)}
    <label class={panels ? 'panel' : 'row'}>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        disabled={option.disabled}
        onchange={() => (onsave ? onsave(option.value) : (value = option.value))}
      />
      <span class={['grow', { muted: option.disabled }]}>
        <span class="name">{option.label}</span>
        {#if option.note}<span class="muted small">{option.note}</span>{/if}
      </span>
      {#if option.outcome}<span>{option.outcome}</span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  legend.serif {
    width: 100%;
    margin-bottom: var(--gap-1);
    border-bottom: 1px solid var(--accent);
    color: var(--accent);
    font-size: 1.0625rem;
  }

  label {
    min-height: 1.5rem;
  }

  .panels {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--gap-2);
  }

  .panel {
    display: flex;
    gap: var(--gap-2);
    cursor: pointer;
  }

  .panel:has(:checked) {
    border-color: var(--accent);
  }

  .panel input {
    margin-top: 0.125rem;
  }

  .panel span {
    display: block;
  }

  .panel .name {
    font-weight: 600;
  }
</style>
