<!-- What is saved against, and what a failure brings. `onsave` is given the fields that changed. -->
<script lang="ts">
  import { saveIds } from '@houndmaster/rules/model/figure-vocabulary';
  import type { Special } from '@houndmaster/rules/model/stat-block';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { diceOrNone, readThen } from './read-typed';

  let {
    special,
    onsave,
    ofAttack,
  }: { special: Special; onsave(fields: Partial<Special>): unknown; ofAttack?: boolean } = $props();
  const effects = $derived(
    new Set(['', ...campaign.ruleset.effects.map(({ name }) => name), special.effect]),
  );
  const kinds = $derived([
    ...saveIds.map((id) => [id, capitalised(id)] as const),
    ...(ofAttack ? [[null, 'No save'] as const] : []),
  ]);
</script>

<div class="fields">
  <Select label="Save" value={special.save} options={kinds} onsave={(save) => onsave({ save })} />
  <NumberField
    label="Modifier"
    signed
    value={special.modifier}
    onsave={(modifier) => onsave({ modifier })}
    onclear={() => onsave({ modifier: 0 })}
  />
  <TextField
    label="Against"
    placeholder="a fireball"
    value={special.name}
    onsave={(name) => onsave({ name: name.trim() })}
  />
  <Select
    label="Effect on a failure"
    value={special.effect}
    options={Array.from(effects, (name) => [name, name || 'None'] as const)}
    onsave={(effect) => onsave({ effect })}
  />
  <TextField
    label="Damage on a failure"
    placeholder="None"
    value={special.damage ?? ''}
    onsave={(typed) =>
      readThen(
        () => diceOrNone(typed),
        (damage) => onsave({ damage }),
      )}
  />
  {#if special.damage}
    <Select
      label="Those who pass take"
      value={special.onPass}
      options={[
        ['none', 'No damage'],
        ['half', 'Half'],
        ['full', 'All of it'],
      ]}
      onsave={(onPass) => onsave({ onPass })}
    />
  {/if}
  {#if ofAttack}<NumberField
      label="One hit in"
      min={1}
      value={special.oneIn}
      onsave={(oneIn) => onsave({ oneIn })}
    />{/if}
</div>
<Check
  label="Deadly"
  hint="After a failure you say that the victim dies, or type the damage."
  checked={special.deadly}
  onsave={(deadly) => onsave({ deadly })}
/>
