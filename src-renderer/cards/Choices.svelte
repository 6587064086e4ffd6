<!-- A set of radio buttons. An option with a `why` cannot be chosen, and says so. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    value: Value;
    options: { value: Value; label: string; why?: string }[];
    onchoose(value: Value): unknown;
  }

  let { legend, value, options, onchoose }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="serif">{legend}</legend>
  {#each options as option (option.value)}
    <label class="row">
      <input
        type="radio"
        {name}
        checked={option.value === value}
        disabled={!!option.why}
        onchange={() => onchoose(option.value)}
      />
      <span class={{ muted: option.why }}>
        {option.label}{#if option.why}<span class="small">: {option.why}</span>{/if}
      </span>
    </label>
  {/each}
</fieldset>

<style>
  legend {
    width: 100%;
    margin-bottom: var(--gap-1);
    border-bottom: 1px solid var(--accent);
    color: var(--accent);
    font-size: 1.0625rem;
  }

  label {
    min-height: 1.5rem;
  }
</style>
