<!-- Class, level, AC and THAC0, as loose fields for a row or a grid. `onsave` is given those that changed. -->
<script lang="ts">
  import { shownFigure, shownThac0, thac0Label } from '@houndmaster/rules/kennel/armour';
  import type { Figures } from '@houndmaster/rules/model/stat-block';
  import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import { classOptions } from './options';

  let { figures, onsave }: { figures: Figures; onsave(fields: Partial<Figures>): unknown } = $props();
  const { ruleset } = $derived(campaign);
  const shown = (value: number) => shownFigure(value, ruleset);
  const usual = $derived(derivedFigures({ ...figures, thac0: null }, ruleset));
</script>

<Select
  label="Class"
  value={figures.class}
  options={classOptions}
  onsave={(chosen) => onsave({ class: chosen, level: chosen ? figures.level || 1 : 0 })}
/>
{#if figures.class}<NumberField
    label="Level"
    min={0}
    value={figures.level}
    onsave={(level) => onsave({ level })}
  />{/if}
<NumberField label="AC" value={shown(figures.ac)} onsave={(ac) => onsave({ ac: shown(ac) })} />
<NumberField
  label={thac0Label(ruleset)}
  signed={ruleset.house.ascendingAc}
  placeholder={shownThac0(usual.thac0, ruleset)}
  value={figures.thac0 === null ? null : shown(figures.thac0)}
  onsave={(thac0) => onsave({ thac0: shown(thac0) })}
  onclear={() => onsave({ thac0: null })}
/>
