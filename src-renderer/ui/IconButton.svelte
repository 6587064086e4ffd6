<script lang="ts">
  import type { Component } from 'svelte';
  import { tip } from './tip';

  let {
    icon: Icon,
    label,
    onclick,
    disabled,
    repeats,
    tabindex,
  }: {
    icon: Component;
    label: string;
    onclick(): unknown;
    disabled?: boolean;
    repeats?: true;
    tabindex?: -1;
  } = $props();
</script>

<button
  type="button"
  class="quiet"
  aria-label={label}
  {disabled}
  {tabindex}
  data-repeats={repeats}
  onclick={() => onclick()}
  {@attach tip(() => label)}
>
  <Icon />
</button>

<style>
  button {
    flex: none;
    width: 1.625rem;
    min-height: 1.625rem;
    padding: 0;
    color: var(--muted);
  }
</style>
