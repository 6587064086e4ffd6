<script lang="ts">
  import {
    layoutIds,
    MOST_OFFSET_MM,
    paperIds,
    sheetPaperIds,
    type Paper,
  } from '@houndmaster/rules/model/paper';
  import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
  import { duplexEdge, layoutInUse, layouts, pageFor, papers } from '@houndmaster/rules/print/imposition';
  import { isOfCards, type PrintoutKind } from '@houndmaster/rules/print/printout';
  import { changeSettings } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';

  let { kind, oncalibrate }: { kind: PrintoutKind; oncalibrate(): void } = $props();

  const settings = $derived(app.settings.print);
  const edge = $derived(duplexEdge(settings));

  /** Changes wait their turn, since each is saved along with the ones before it. */
  let saved: Promise<unknown> = Promise.resolve();
  const change = (changes: Partial<PrintSettings>) =>
    (saved = saved.then(() => changeSettings({ print: { ...settings, ...changes } })));

  const named = <Id extends Paper>(ids: readonly Id[]) =>
    ids.map((value) => ({ value, label: papers[value].name }));
</script>

{#if isOfCards(kind)}
  <RadioGroup
    label="Paper"
    value={settings.paper}
    options={named(paperIds)}
    onsave={(paper) => change({ paper })}
  />
  <RadioGroup
    label="Layout"
    value={layoutInUse(settings)}
    options={layoutIds.map((value) => ({
      value,
      label: layouts[value].name,
      ...(!pageFor(settings.paper, value) && { disabled: true, note: 'too big' }),
    }))}
    onsave={(layout) => change({ layout })}
  />
  {#if edge && settings.paper !== 'card'}
    <RadioGroup
      label="The printer turns it on"
      value={edge}
      options={[
        { value: 'long', label: 'The long edge' },
        { value: 'short', label: 'The short edge' },
      ]}
      onsave={(edge) => change({ edge })}
    />
  {/if}
  {#if edge}
    <section class="stack" aria-label="Move the backs">
      <h2>Move the backs</h2>
      <div class="row">
        {#each [['offsetX', 'Right, mm'], ['offsetY', 'Down, mm']] as const as [axis, label] (axis)}
          <NumberField
            {label}
            min={-MOST_OFFSET_MM}
            max={MOST_OFFSET_MM}
            step={0.5}
            value={settings[axis]}
            onsave={(mm) => change({ [axis]: mm })}
            onclear={() => change({ [axis]: 0 })}
          />
        {/each}
      </div>
      {#if kind !== 'calibration'}
        <button class="link small" onclick={oncalibrate}>Measure it with a test page</button>
      {/if}
    </section>
  {/if}
  <p class="muted small">
    Print at actual size,
    {edge
      ? `on both sides, turned on the ${edge} edge.`
      : 'on one side. Cut at the marks, and fold back along the dashes.'}
  </p>
{:else}
  <RadioGroup
    label="Paper"
    value={settings.pagePaper}
    options={named(sheetPaperIds)}
    onsave={(pagePaper) => change({ pagePaper })}
  />
{/if}

<style>
  section {
    gap: var(--gap-1);
  }

  section .row {
    gap: var(--gap-4);
  }

  h2 {
    border-bottom: 1px solid var(--accent);
    color: var(--accent);
    font-size: 1.0625rem;
  }
</style>
