<!-- A dog's or a person's saving throws, each of which rolls, and the effects that last beyond a fight. -->
<script lang="ts">
  import { swayOf } from '@houndmaster/rules/encounter/sway';
  import { faceToSave } from '@houndmaster/rules/kennel/saves';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { saveIds } from '@houndmaster/rules/model/figure-vocabulary';
  import type { Person } from '@houndmaster/rules/model/person';
  import { run, runAndTell } from '../app/backend.svelte';
  import { app, campaign } from '../app/state.svelte';
  import EffectChip from '../parts/EffectChip.svelte';
  import Menu from '../ui/Menu.svelte';

  let { table, row, saves }: { table: 'dogs' | 'people'; row: Dog | Person; saves: number[] } = $props();
  const { id } = $derived(row);
  const lasting = $derived(
    campaign.ruleset.effects.filter(({ unit, unseen }) => unit === 'days' && !(unseen && app.hideSecrets)),
  );
</script>

<span class="row wrap small saves" role="group" aria-label="Saves">
  <span class="muted">Saves</span>
  {#each saveIds as save (save)}
    <button class="small quiet" title="Roll it" onclick={() => runAndTell('sheet.save', { table, id, save })}>
      {save} <b>{faceToSave(saves, save, swayOf(row.effects).saves)}</b>
    </button>
  {/each}
  {#each row.effects as effect (effect.name)}
    <EffectChip
      {effect}
      now={{ round: 0, day: campaign.info.day }}
      onremove={() => run('sheet.removeEffect', { table, id, name: effect.name })}
    />
  {/each}
  {#if lasting.length}
    <Menu
      label="Effect"
      class="small quiet"
      items={() =>
        lasting.map(({ name }) => ({ label: name, run: () => run('sheet.addEffect', { table, id, name }) }))}
    />
  {/if}
</span>

<style>
  .saves {
    gap: 0 var(--gap-1);
  }

  button {
    gap: var(--gap-1);
    padding-inline: var(--gap-1);
  }
</style>
