<script lang="ts">
  import { likenessOf } from '@houndmaster/rules/kennel/looks';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { portraitAt } from '../app/portraits.svelte';
  import { campaign } from '../app/state.svelte';
  import Likeness from '../ui/Likeness.svelte';

  let { dog }: { dog: Dog } = $props();
  const { build, portrait } = $derived(likenessOf(dog, campaign.ruleset));
</script>

<Likeness {build} portrait={portraitAt(portrait)} />
