<script lang="ts">
  import type { Modifiers } from '@houndmaster/rules/model/ruleset';
  import { complexityIds, mannerIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import OrderTable from './OrderTable.svelte';
  import RoleTable from './RoleTable.svelte';
  import RuleTable from './RuleTable.svelte';

  const { ruleset } = $derived(campaign);
  const columns = Object.entries({
    trainingEighths: 'Training time, in eighths',
    toHit: 'To hit',
    damage: 'Damage',
    ac: 'Descending AC',
    hp: 'Hit points',
  }) as [keyof Modifiers, string][];
</script>

<div class="page stack scroll">
  <RoleTable />
  <OrderTable />

  <RuleTable title="Trait modifiers" table="modifiers" rule="trait-modifiers">
    <table>
      <thead>
        <tr>
          <th>Score</th>{#each ruleset.modifiers, index}<th class="score">{index + 1}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each columns as [column, label] (column)}
          <tr>
            <th scope="row">{label}</th>
            {#each ruleset.modifiers as row, index (index)}
              <td>
                <NumberField
                  label="{label} at {index + 1}"
                  bare
                  class="quiet"
                  value={row[column]}
                  onsave={(value) =>
                    editRules('modifiers', (copy) => Object.assign(copy[index] ?? {}, { [column]: value }))}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </RuleTable>

  <RuleTable title="Lesson times" table="complexities">
    <table>
      <thead><tr><th>Complexity</th><th>Base time</th><th>In</th><th>Load, of 4</th></tr></thead>
      <tbody>
        {#each complexityIds as id (id)}
          {const { baseTime, unit, load } = $derived(ruleset.complexities[id])}
          <tr>
            <th scope="row">{capitalised(id)}</th>
            <td>
              <TextField
                label="Base time of {id} skills"
                bare
                class="quiet"
                value={baseTime}
                onsave={(dice) => editRules('complexities', (copy) => (copy[id].baseTime = dice))}
              />
            </td>
            <td>
              <Select
                label="Unit of {id} skills"
                bare
                class="quiet"
                value={unit}
                options={[
                  ['days', 'days'],
                  ['weeks', 'weeks'],
                ]}
                onsave={(unit) => editRules('complexities', (copy) => (copy[id].unit = unit))}
              />
            </td>
            <td>
              <NumberField
                label="Load of {id} skills"
                bare
                class="quiet"
                value={load}
                onsave={(load) => editRules('complexities', (copy) => (copy[id].load = load))}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </RuleTable>

  <RuleTable title="Reactions" table="reactions">
    <p class="muted">The highest 2d10 total that gives each reaction.</p>
    {#each mannerIds as manner (manner)}
      <fieldset class="row wrap steps">
        <legend>A newcomer who is {manner}</legend>
        {#each ruleset.reactions[manner] as { upTo, reaction }, index (index)}
          <NumberField
            label={capitalised(reaction)}
            value={upTo}
            onsave={(upTo) =>
              editRules('reactions', (copy) => copy[manner].splice(index, 1, { upTo, reaction }))}
          />
        {/each}
      </fieldset>
    {/each}
  </RuleTable>

  <RuleTable title="Extra dogs for Charisma" table="loyaltyBonus" rule="loyalty-bonus">
    <div class="row wrap">
      {#each ruleset.loyaltyBonus as bonus, index (index)}
        <NumberField
          label="Cha {index + 1}"
          value={bonus}
          onsave={(dogs) => editRules('loyaltyBonus', (copy) => (copy[index] = dogs))}
        />
      {/each}
    </div>
  </RuleTable>
</div>

<style>
  .score {
    width: 4.5rem;
    text-align: center;
  }

  legend {
    font-weight: 600;
  }

  .steps > :global(.field) {
    width: 5rem;
  }
</style>
