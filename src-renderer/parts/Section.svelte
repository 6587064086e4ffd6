<script lang="ts">
  import type { Snippet } from 'svelte';
  import RuleTag from './RuleTag.svelte';

  let { title, rule, tools, children }: { title: string; rule?: string; tools?: Snippet; children: Snippet } =
    $props();
</script>

<section class="stack" aria-label={title}>
  <header class="row wrap">
    <h2>{title}</h2>
    {#if rule}<RuleTag id={rule} brief />{/if}
    <span class="grow"></span>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    min-height: var(--control);
    row-gap: 0;
    border-bottom: 1px solid var(--accent);
  }

  h2 {
    color: var(--accent);
  }
</style>
