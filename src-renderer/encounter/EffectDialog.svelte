<script lang="ts">
  import { namesOf } from '@houndmaster/rules/encounter/fight';
  import type { Preset } from '@houndmaster/rules/model/effect';
  import { MOST_LEVELS } from '@houndmaster/rules/model/figure-vocabulary';
  import { lastsText, workingsText } from '@houndmaster/rules/ruleset/effect-words';
  import { capitalised, folded } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import EffectFields from '../parts/EffectFields.svelte';
  import Check from '../ui/Check.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { finishBox } from '../ui/saved-field';
  import type { Board } from './board.svelte';

  const OWN: Preset = { name: 'My own effect', lasts: '3', unit: 'rounds' };

  let { board }: { board: Board } = $props();
  const { effects } = campaign.ruleset;
  const offered = [...effects.filter(({ unseen }) => !unseen || !app.hideSecrets), OWN];
  let from = $state.raw(offered[0] as Preset);
  let preset = $derived(from);
  let keep = $state(false);

  async function onsubmit() {
    const others = effects.filter(({ name }) => folded(name) !== folded(preset.name));
    const isNew =
      keep &&
      preset !== from &&
      !campaign.ruleset.effects.some((kept) => JSON.stringify(kept) === JSON.stringify(preset));
    if (
      isNew &&
      !(await run('rules.edit', {
        effects: [
          ...others,
          { ...preset, formerly: preset.name === from.name ? preset.formerly : undefined },
        ],
      }))
    )
      return false;
    return run('effect.add', { ...board.on(), preset, level: preset.perLevel ? board.level : 1 });
  }
</script>

<Dialog title="An effect on {namesOf(board.chosen)}" submit="Apply" width={44} {onsubmit}>
  <div class="presets">
    <RadioGroup
      label="Effect"
      bind:value={from}
      options={offered.map((value) => ({ value, label: value.name }))}
    />
  </div>
  <div class="row panel">
    <p class="grow" aria-live="polite">
      {capitalised(workingsText(preset) || 'only a reminder')}; {lastsText(preset)}.
      {#if preset.affects}It takes {preset.affects.dice} hit dice of the chosen, the weakest first.{/if}
    </p>
    {#if preset.perLevel}<span class="level">
        <NumberInput label="Caster’s level" min="1" max={MOST_LEVELS} required bind:value={board.level} />
      </span>{/if}
  </div>
  <details open={from === OWN}>
    <summary>Change its length or what it does</summary>
    <div class="stack" role="presentation" onkeydowncapture={finishBox}>
      <EffectFields {preset} onsave={(next) => (preset = next)} />
      <Check label="Keep it in this campaign’s list of effects" bind:checked={keep} />
    </div>
  </details>
</Dialog>

<style>
  .presets :global(fieldset) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  }

  .level {
    flex: none;
    width: 6rem;
  }

  summary {
    padding-block: var(--gap-1);
    cursor: pointer;
  }
</style>
