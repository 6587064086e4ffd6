<!-- Foes that are about to join: what was read, what was assumed and what is kept as text. All of it can be edited. -->
<script lang="ts">
  import { singleName } from '@houndmaster/rules/encounter/band-names';
  import type { Foes } from '@houndmaster/rules/foes/read-foes';
  import { limits } from '@houndmaster/rules/limits';
  import { roleNames } from '@houndmaster/rules/model/vocabulary';
  import { otherFiguresText } from '@houndmaster/rules/ruleset/figure-words';
  import { figure, listed } from '@houndmaster/rules/words';
  import { notices } from '../app/notices.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import BlockFields from './BlockFields.svelte';
  import { foeText } from './foe-words';
  import { saveFoe } from './saved-foes';

  const MOST_HP = 12;

  let {
    foes,
    onsave,
    open = false,
  }: { foes: Foes; onsave(fields: Partial<Foes>): unknown; open?: boolean } = $props();
  let editing = $derived(open);

  /** One figure is for every one of them. */
  function setHp(typed: string) {
    const hp = typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    if (!hp.every((points) => Number.isInteger(points) && points > 0))
      return notices.error('Give hit points as whole numbers, such as 5, 4, 7.');
    return onsave({
      hp: hp.length === 1 ? Array<number>(Math.min(foes.count, limits.creatures)).fill(hp[0] as number) : hp,
    });
  }
</script>

<div class="panel stack" role="group" aria-label={foes.name}>
  <div class="row head">
    <div class="grow small">
      <p>
        <b>{foes.name} ({figure(foes.count)}):</b>
        {foeText(foes)}; {foes.hp.length ? `hp ${listed(foes.hp.map(String), MOST_HP)}` : 'hp to be rolled'}; {otherFiguresText(
          foes,
        )}.
        {#if foes.role}As {roleNames[foes.role]}s they will need a handler.{/if}
      </p>
      {#if foes.assumed.length}<p><b>Assumed:</b> <em>{listed(foes.assumed)}.</em></p>{/if}
      {#if foes.notes}<p><b>Kept as text:</b> <em>{foes.notes}</em></p>{/if}
    </div>
    <GmOnly>
      <button
        type="button"
        class="small"
        onclick={() => saveFoe({ ...foes, name: foes.count > 1 ? singleName(foes.name) : foes.name })}
      >
        Save to my foes
      </button>
    </GmOnly>
    <button type="button" class="small" aria-expanded={editing} onclick={() => (editing = !editing)}>
      Edit
    </button>
  </div>
  {#if editing}
    <BlockFields block={foes} {onsave}>
      <NumberField label="Number" min={1} value={foes.count} onsave={(count) => onsave({ count })} />
      <TextField label="Hit points" placeholder="Rolled" value={foes.hp.join(', ')} onsave={setHp} />
    </BlockFields>
  {/if}
</div>

<style>
  .panel {
    padding: var(--gap-2);
  }

  .head {
    align-items: start;
  }

  em {
    white-space: pre-line;
  }

  button {
    flex: none;
  }
</style>
