<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, label: string, explanation: string])[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="unseen">{label}</legend>
  {#each options as [option, text, explanation] (option)}
    <label class="panel">
      <input type="radio" {name} value={option} bind:group={value} />
      <b>{text}</b>
      <span class="muted small">{explanation}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--gap-2);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 var(--gap-2);
    align-content: start;
    align-items: center;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
  }

  span {
    grid-column: 2;
  }
</style>
