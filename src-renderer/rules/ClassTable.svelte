<script lang="ts">
  import { saveNames } from '@houndmaster/rules/kennel/stats';
  import type { Ruleset } from '@houndmaster/rules/model/ruleset';
  import { groupIds } from '@houndmaster/rules/model/figure-vocabulary';
  import { classesOf, levelSpans } from '@houndmaster/rules/reference/table-steps';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const groups = groupIds.map((id) => [id, capitalised(id)] as const);
  let group = $state<keyof Ruleset['classes']>('warrior');
  const { by, every, saves } = $derived(campaign.ruleset.classes[group]);
  const spans = $derived(levelSpans(group));

  // The edit may wait its turn, and by then another group may be showing.
  function edit(change: (copy: Ruleset['classes'][typeof group]) => unknown, id = group) {
    return editRules('classes', (copy) => change(copy[id]));
  }
</script>

<RuleTable title="Classes" table="classes" rule="class-figures">
  <div class="row wrap head">
    <Select label="Group" options={groups} bind:value={group} />
    <NumberField label="THAC0 falls by" min={0} value={by} onsave={(by) => edit((copy) => (copy.by = by))} />
    <NumberField
      label="Levels to each fall"
      min={1}
      value={every}
      onsave={(every) => edit((copy) => (copy.every = every))}
    />
    <p class="muted">
      For the {classesOf(group)}.{group === 'warrior' ? ' Monsters and dogs use these saves too.' : ''}
    </p>
  </div>
  <table>
    <thead>
      <tr>
        <th>Save at level</th>{#each spans as span (span)}<th class="figure">{span}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each saveNames as name, kind (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each saves as row, index (spans[index])}
            <td>
              <NumberField
                label="{name} save at level {spans[index]}"
                bare
                class="quiet"
                value={row[kind] ?? null}
                onsave={(save) => edit((copy) => copy.saves[index]?.splice(kind, 1, save))}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</RuleTable>

<style>
  .head {
    align-items: end;
    column-gap: var(--gap-4);
  }

  p {
    line-height: var(--control);
  }

  table {
    align-self: start;
  }

  .figure {
    width: 4.5rem;
    text-align: center;
  }
</style>
