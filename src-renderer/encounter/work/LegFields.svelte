<script lang="ts">
  import type { Leg, Trail } from '@houndmaster/rules/model/work';
  import { groundIds, groundNames } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import type { Field } from '@houndmaster/rules/work/field';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import { editWork } from './edit-work';

  let { field, index }: { field: Field<Trail>; index: number } = $props();
  const { legs, at, outcome } = $derived(field.work);
  const leg = $derived(legs[index] as Leg);
  const edit = (change: Partial<Leg>) =>
    editWork(field, () => ({ legs: legs.with(index, { ...leg, ...change }) }));
</script>

<fieldset class="small" disabled={index < at || !!outcome}>
  <Select
    label="Ground of leg {index + 1}"
    bare
    class="quiet"
    value={leg.ground}
    options={groundIds.map((ground) => [ground, capitalised(groundNames[ground])])}
    onsave={(ground) => edit({ ground })}
  />
  <div class="row">
    <NumberField
      label="Hours of leg {index + 1}"
      bare
      class="quiet"
      min={1}
      value={leg.hours}
      onsave={(hours) => edit({ hours })}
    />
    <span aria-hidden="true">{leg.hours === 1 ? 'hour' : 'hours'}</span>
    {#if index >= at && legs.length > at + 1}
      <IconButton
        icon={X}
        label="Remove leg {index + 1}"
        onclick={() => editWork(field, () => ({ legs: legs.toSpliced(index, 1) }))}
      />
    {/if}
  </div>
</fieldset>

<style>
  fieldset,
  fieldset :global(:disabled) {
    opacity: 1;
  }

  fieldset :global(:is(select, input)) {
    min-height: 1.5rem;
  }

  .row {
    justify-content: center;
    gap: 0;
  }

  .row :global(input) {
    width: 1.75rem;
    padding-inline: 0;
  }
</style>
