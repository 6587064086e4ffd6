<!-- The rest of a stat block. An empty box shows the figure that is worked out. -->
<script lang="ts">
  import { saveNames } from '@houndmaster/rules/kennel/stats';
  import { moraleDiceIds, sizeIds, sizeNames } from '@houndmaster/rules/model/figure-vocabulary';
  import type { Figures, Morale } from '@houndmaster/rules/model/stat-block';
  import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import AttackFields from './AttackFields.svelte';

  let { figures, onsave }: { figures: Figures; onsave(fields: Partial<Figures>): unknown } = $props();
  const usual = $derived(
    derivedFigures({ ...figures, saves: null, xp: null, morale: null, fearless: false }, campaign.ruleset),
  );
  const morale = $derived(figures.morale ?? (usual.morale as Morale));

  function setSave(index: number, value = usual.saves[index] as number) {
    const saves = (figures.saves ?? usual.saves).with(index, value);
    return onsave({ saves: saves.join() === usual.saves.join() ? null : saves });
  }
</script>

<AttackFields attacks={figures.attacks} onsave={(attacks) => onsave({ attacks })} />
<div class="figures">
  <NumberField label="Move" min={0} value={figures.move} onsave={(move) => onsave({ move })} />
  <Select
    label="Size"
    value={figures.size}
    options={sizeIds.map((size) => [size, capitalised(sizeNames[size])] as const)}
    onsave={(size) => onsave({ size })}
  />
  <Select
    label="Morale dice"
    value={figures.fearless ? null : morale.dice}
    options={[...moraleDiceIds.map((dice) => [dice, dice] as const), [null, 'Never checks']]}
    onsave={(dice) => onsave(dice ? { fearless: false, morale: { ...morale, dice } } : { fearless: true })}
  />
  {#if !figures.fearless}
    <NumberField
      label="Morale"
      placeholder={String(usual.morale?.score)}
      value={figures.morale?.score ?? null}
      onsave={(score) => onsave({ morale: { ...morale, score } })}
      onclear={() => onsave({ morale: null })}
    />
  {/if}
  <NumberField
    label="XP"
    placeholder={String(usual.xp)}
    value={figures.xp}
    onsave={(xp) => onsave({ xp })}
    onclear={() => onsave({ xp: null })}
  />
  <NumberField
    label="Regains a round"
    value={figures.regains}
    onsave={(regains) => onsave({ regains })}
    onclear={() => onsave({ regains: 0 })}
  />
</div>
<div class="figures">
  {#each saveNames as name, index (name)}
    <NumberField
      label="{name} save"
      placeholder={String(usual.saves[index])}
      value={figures.saves?.[index] ?? null}
      onsave={(value) => setSave(index, value)}
      onclear={() => setSave(index)}
    />
  {/each}
</div>
<div class="fields">
  <TextField
    label="Immune to"
    placeholder="Magic sleep, Held, poison"
    value={figures.immune.join(', ')}
    onsave={(text) =>
      onsave({
        immune: text
          .split(/[,;]/)
          .map((name) => name.trim())
          .filter(Boolean),
      })}
  />
  <TextField
    label="Remind me on each hit"
    placeholder="Hugs on 18 or more"
    value={figures.onHit}
    onsave={(onHit) => onsave({ onHit })}
  />
</div>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: var(--gap-2);
    align-items: end;
  }

  .figures :global(input[type='number']) {
    width: 100%;
  }
</style>
