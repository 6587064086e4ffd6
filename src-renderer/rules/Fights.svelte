<script lang="ts">
  import { rangeIds, sizeIds, sizeNames } from '@houndmaster/rules/model/figure-vocabulary';
  import { hitDiceSteps, moraleCauses } from '@houndmaster/rules/reference/table-steps';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import ClassTable from './ClassTable.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const { monsters, morale, missiles } = $derived(campaign.ruleset);
  const monsterTables = [
    ['thac0', 'THAC0, 2nd edition'],
    ['firstEditionThac0', 'THAC0, 1st edition'],
    ['xp', 'Experience'],
  ] as const;
</script>

<div class="page stack scroll">
  <ClassTable />

  <RuleTable title="Monsters" table="monsters" rule="monster-figures">
    <p class="muted">Each figure holds from the hit dice above it until the next.</p>
    {#each monsterTables as [table, title] (table)}
      <fieldset class="row wrap steps">
        <legend>{title}</legend>
        {#each hitDiceSteps(table) as step, index (step)}
          <NumberField
            label={step}
            value={monsters[table][index] ?? null}
            onsave={(value) => editRules('monsters', (copy) => (copy[table][index] = value))}
          />
        {/each}
      </fieldset>
    {/each}
  </RuleTable>

  <RuleTable title="Morale" table="morale" rule="morale">
    <p class="muted">
      These are for a check on 2d10. The ordinary morale is our own figure, for those who are given none.
    </p>
    <div class="row wrap causes">
      <NumberField
        label="Ordinary morale"
        value={morale.ordinary}
        onsave={(score) => editRules('morale', (copy) => (copy.ordinary = score))}
      />
      {#each moraleCauses as [cause, label] (cause)}
        <NumberField
          {label}
          signed
          value={morale[cause]}
          onsave={(value) => editRules('morale', (copy) => (copy[cause] = value))}
        />
      {/each}
    </div>
  </RuleTable>

  <RuleTable title="Missiles" table="missiles" rule="missiles">
    <fieldset class="row wrap steps">
      <legend>To hit, by range</legend>
      {#each rangeIds as range (range)}
        <NumberField
          label={capitalised(range)}
          signed
          value={missiles.range[range]}
          onsave={(value) => editRules('missiles', (copy) => (copy.range[range] = value))}
        />
      {/each}
    </fieldset>
    <fieldset class="row wrap steps">
      <legend>Share of a melee, in halves of a person</legend>
      {#each sizeIds as size (size)}
        <NumberField
          label={capitalised(sizeNames[size])}
          min={1}
          value={missiles.halves[size]}
          onsave={(value) => editRules('missiles', (copy) => (copy.halves[size] = value))}
        />
      {/each}
    </fieldset>
  </RuleTable>
</div>

<style>
  legend {
    font-weight: 600;
  }

  .steps > :global(.field) {
    min-width: 4rem;
    text-align: center;
  }

  .steps :global(.field input) {
    width: 4rem;
  }

  .causes {
    column-gap: var(--gap-4);
  }
</style>
