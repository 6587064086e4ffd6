<!-- Every figure of a kind of foe. `children` go after the first few. -->
<script lang="ts">
  import { formatDice, parseDice } from '@houndmaster/rules/dice/notation';
  import { readHitDice } from '@houndmaster/rules/foes/read-hit-dice';
  import type { StatBlock } from '@houndmaster/rules/model/stat-block';
  import { hitDiceWords } from '@houndmaster/rules/ruleset/hit-dice';
  import GmOnly from '../parts/GmOnly.svelte';
  import MainFigures from '../parts/MainFigures.svelte';
  import MoreFigures from '../parts/MoreFigures.svelte';
  import { readThen } from '../parts/read-typed';
  import { finishBox } from '../ui/saved-field';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';

  import { roleOptions } from './band-form';
  import type { Snippet } from 'svelte';

  let {
    block,
    onsave,
    children,
  }: { block: StatBlock; onsave(fields: Partial<StatBlock>): unknown; children?: Snippet } = $props();
</script>

<div class="stack" role="presentation" onkeydowncapture={finishBox}>
  <div class="main">
    <span class="name">
      <TextField label="Name" value={block.name} onsave={(name) => onsave({ name })} />
    </span>
    <TextField
      label="Hit dice"
      value={block.hitDice ? hitDiceWords(parseDice(block.hitDice)) : ''}
      onsave={(typed) =>
        readThen(
          () => (typed.trim() ? formatDice(readHitDice(typed.trim())) : null),
          (hitDice) => onsave({ hitDice }),
        )}
    />
    <MainFigures figures={block} {onsave} />
    <Select label="They are" value={block.role} options={roleOptions} onsave={(role) => onsave({ role })} />
    {@render children?.()}
  </div>
  <MoreFigures figures={block} {onsave} />
  <GmOnly>
    <TextField label="Notes" rows={2} value={block.notes} onsave={(notes) => onsave({ notes })} />
  </GmOnly>
</div>

<style>
  .main {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: var(--gap-2);
    align-items: end;
  }

  .main :global(input) {
    width: 100%;
  }

  .name {
    display: grid;
    grid-column: span 2;
  }
</style>
