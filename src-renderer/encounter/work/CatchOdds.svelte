<script lang="ts">
  import type { Chase, Hunt } from '@houndmaster/rules/model/work';
  import type { Packs } from '@houndmaster/rules/work/chase';
  import type { Field } from '@houndmaster/rules/work/field';
  import { catchOdds, pushing } from '@houndmaster/rules/work/race';
  import GmOnly from '../../parts/GmOnly.svelte';
  import Chance from './Chance.svelte';

  let { field, packs }: { field: Field<Chase | Hunt>; packs: Packs } = $props();
  const { run } = $derived(field.work);
  const { push, blown } = $derived(run.party);
  const oddsIf = (push: boolean) => catchOdds(pushing(run, push), packs, field.campaign.ruleset);
</script>

<GmOnly>
  <Chance odds={oddsIf(push)} of={packs.fleeing === 'foes' ? 'to catch up' : 'to be caught'} />
  {#if !blown}<Chance odds={oddsIf(!push)} of={push ? 'without pushing' : 'if they push'} />{/if}
</GmOnly>
