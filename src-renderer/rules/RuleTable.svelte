<!-- A section that edits part of the ruleset, with a way back to how it began. -->
<script lang="ts">
  import type { Ruleset } from '@houndmaster/rules/model/ruleset';
  import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
  import type { Snippet } from 'svelte';
  import { runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';

  let {
    title,
    table,
    rule,
    children,
  }: { title: string; table: keyof Ruleset; rule?: string; children: Snippet } = $props();

  const canonical = (value: unknown) =>
    JSON.stringify(value, (_, inner: unknown) =>
      inner?.constructor === Object
        ? Object.entries(inner as object).sort(([a], [b]) => (a < b ? -1 : 1))
        : inner,
    );
  const changed = $derived(canonical(campaign.ruleset[table]) !== canonical(defaultRuleset[table]));
</script>

<Section {title} {rule}>
  {#snippet tools()}
    <button class="small" disabled={!changed} onclick={() => runAndTell('rules.reset', { tables: [table] })}>
      Reset <span class="unseen">{title}</span>
    </button>
  {/snippet}
  <div class="stack body">{@render children()}</div>
</Section>

<style>
  .body :global(:is(td, th)) {
    padding: 0.125rem var(--gap-1);
  }

  .body :global(td .field) {
    display: flex;
  }

  .body :global(td input[type='number']) {
    width: 100%;
    min-width: 2.25rem;
    max-width: 4rem;
  }

  .body :global(td input:not([type])) {
    width: 100%;
  }
</style>
