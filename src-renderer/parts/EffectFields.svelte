<!-- Edits one effect in place. `onsave` is given the whole effect after each change. -->
<script lang="ts">
  import { formatDice } from '@houndmaster/rules/dice/notation';
  import type { Preset } from '@houndmaster/rules/model/effect';
  import { conditionIds, swayIds } from '@houndmaster/rules/model/figure-vocabulary';
  import { queue } from '@houndmaster/rules/queue';
  import { conditionNames, swayNames } from '@houndmaster/rules/ruleset/effect-words';
  import { plainHitDice } from '@houndmaster/rules/ruleset/hit-dice';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';

  let { preset, onsave }: { preset: Preset; onsave(next: Preset): unknown } = $props();

  const { ascendingAc } = $derived(campaign.ruleset.house);
  const timed = $derived(preset.lasts !== null);
  const units = $derived([
    ['rounds', timed ? 'Rounds' : 'The fight'],
    ['days', timed ? 'Days' : 'The calendar'],
  ] as const);

  /** Turns a stored modifier into the one that the GM reads, and back again. */
  const shown = (id: (typeof swayIds)[number], amount: number) =>
    id === 'ac' && ascendingAc ? -amount : amount;

  // In a form, what was typed comes back unchecked, so only plain d8s are put into a module's words.
  const asHitDice = (dice: string) => dice.replace(/^(\d+)d8(?=[+-]|$)/, '$1');
  const asDice = (hitDice: string) =>
    /^\d+([+-]\d+)?$/.test(hitDice) ? formatDice(plainHitDice(hitDice)) : hitDice;

  function trimmed({ name, lasts, unit, perLevel, heals, ...rest }: Preset): Preset {
    const optional = { ...rest, perLevel: lasts && perLevel, heals: rest.eachRound && heals };
    return { name, lasts, unit, ...Object.fromEntries(Object.entries(optional).filter(([, set]) => set)) };
  }

  // Leaving a field by clicking a tick makes two changes at once, and the second must build on the first.
  const inTurn = queue();
  const change = (edit: (now: Preset) => Partial<Preset>) =>
    inTurn(async () => {
      const now = $state.snapshot(preset);
      await onsave(trimmed({ ...now, ...edit(now) }));
    });
  const save = (fields: Partial<Preset>) => change(() => fields);
  const saveAffects = (fields: Partial<NonNullable<Preset['affects']>>) =>
    change(({ affects }) => ({ affects: affects && { ...affects, ...fields } }));
</script>

<div class="stack form">
  <div class="row wrap line">
    <TextField
      label="Name"
      class="name"
      value={preset.name}
      onsave={(name) => save({ name: name.trim() || preset.name })}
    />
    <TextField
      label="Lasts, as dice"
      class="dice"
      placeholder="Until removed"
      value={preset.lasts ?? ''}
      onsave={(lasts) => save({ lasts: lasts.trim() || null })}
    />
    <Select
      label={timed ? 'Counted in' : 'Belongs to'}
      class="dice"
      value={preset.unit}
      options={units}
      onsave={(unit) => save({ unit })}
    />
    <Check
      label="Per level"
      disabled={!timed}
      checked={!!preset.perLevel}
      onsave={(perLevel) => save({ perLevel })}
    />
  </div>

  <div class="row wrap line" role="group" aria-label="Modifiers">
    {#each swayIds as id (id)}
      <NumberField
        label={capitalised(swayNames[id])}
        signed
        value={shown(id, preset[id] ?? 0) || null}
        onsave={(amount) => save({ [id]: shown(id, amount) })}
        onclear={() => save({ [id]: 0 })}
      />
    {/each}
    <p class="muted small">
      {ascendingAc
        ? 'A plus is better for all of these.'
        : 'A minus is better for AC, and a plus for the rest.'}
    </p>
  </div>

  <div class="row wrap line">
    <TextField
      label="Each round, as dice"
      class="dice"
      placeholder="Nothing"
      value={preset.eachRound ?? ''}
      onsave={(dice) => save({ eachRound: dice.trim() })}
    />
    {#if preset.eachRound}
      <Select
        label="Which is"
        class="dice"
        value={!!preset.heals}
        options={[
          [false, 'Damage'],
          [true, 'Healing'],
        ]}
        onsave={(heals) => save({ heals })}
      />
    {:else}
      <p class="muted small">Type dice here for damage or healing as each round ends.</p>
    {/if}
  </div>

  {#if preset.affects}
    <div class="row wrap line">
      <TextField
        label="Hit dice affected"
        class="dice"
        value={preset.affects.dice}
        onsave={(dice) => saveAffects({ dice })}
      />
      <TextField
        label="Immune from HD"
        class="dice"
        value={asHitDice(preset.affects.immuneFrom)}
        onsave={(hitDice) => saveAffects({ immuneFrom: asDice(hitDice.replaceAll(' ', '')) })}
      />
      <p class="muted small">It takes the weakest first.</p>
    </div>
  {/if}

  <div class="conditions" role="group" aria-label="Conditions">
    {#each conditionIds as id (id)}
      <Check
        label={capitalised(conditionNames[id])}
        checked={!!preset[id]}
        onsave={(on) => save({ [id]: on })}
      />
    {/each}
  </div>
</div>

<style>
  .line {
    align-items: end;
  }

  .line > :global(:is(label, p)) {
    display: flex;
    align-items: center;
    min-height: var(--control);
  }

  .form :global(input.name) {
    width: 11.5rem;
  }

  .form :global(.dice) {
    width: 7.5rem;
  }

  .conditions {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    column-gap: var(--gap-2);
    max-width: 38rem;
  }
</style>
