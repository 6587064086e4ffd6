<!-- What each side of a chase will try in the next round. -->
<script lang="ts">
  import { checkOdds } from '@houndmaster/rules/kennel/checks';
  import { armyIds } from '@houndmaster/rules/model/scene-vocabulary';
  import type { Chase, Hunt } from '@houndmaster/rules/model/work';
  import { capitalised, percent } from '@houndmaster/rules/words';
  import type { Packs } from '@houndmaster/rules/work/chase';
  import type { Field } from '@houndmaster/rules/work/field';
  import { moveIn, pushCheck } from '@houndmaster/rules/work/race';
  import { run } from '../../app/backend.svelte';
  import { app } from '../../app/state.svelte';
  import Check from '../../ui/Check.svelte';

  let { field, packs }: { field: Field<Chase | Hunt>; packs: Packs } = $props();
  const { ruleset } = $derived(field.campaign);
  const sceneId = $derived(field.scene.id);
</script>

{#each armyIds.filter((side) => side === 'party' || !app.hideSecrets) as side (side)}
  {const pack = $derived(packs[side])}
  {const runner = $derived(field.work.run[side])}
  <fieldset>
    <legend>
      <b>{capitalised(pack.name)}</b>
      <span class="muted small">move {moveIn(field.work.run.gaps.length, pack, ruleset)}</span>
    </legend>
    <Check
      label="Push"
      hint={runner.blown
        ? 'cannot push again'
        : `${percent(checkOdds(pushCheck(pack, runner, ruleset)))} to keep up the pace`}
      disabled={runner.blown}
      checked={runner.push && !runner.blown}
      onsave={(push) => run('work.setTactics', { sceneId, side, push })}
    />
    <Check
      label="A hazard this round"
      hint="{percent(checkOdds(pack.wits))} to get past"
      checked={runner.hazard}
      onsave={(hazard) => run('work.setTactics', { sceneId, side, hazard })}
    />
  </fieldset>
{/each}
