<!-- A rule's name and origin. Pointing at it shows the rule, and clicking opens it in the reference. -->
<script lang="ts">
  import { ruleById } from '@houndmaster/rules/reference/chapters';
  import { origins } from '@houndmaster/rules/reference/rule';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import { tip } from '../ui/tip';
  import OriginMark from './OriginMark.svelte';

  let { id, brief = false }: { id: string; brief?: boolean } = $props();
  const rule = $derived(ruleById(id));

  function onclick() {
    if (rule && !modal.current) navigation.showRule(rule.title);
  }
</script>

{#if rule}
  {const origin = $derived(origins[rule.origin].name)}
  <button
    type="button"
    class="quiet"
    {onclick}
    {@attach tip(() => `${rule.title} (${origin})\n${rule.text(campaign.ruleset)}`)}
  >
    <span class={{ unseen: brief }}>{rule.title}</span><OriginMark origin={rule.origin} />
  </button>
{/if}

<style>
  button {
    gap: var(--gap-1);
    min-height: 1.5rem;
    min-width: 1.5rem;
    padding: 0 0.125rem;
    color: var(--muted);
    font: 0.75rem var(--sans);
  }
</style>
