<script lang="ts">
  import { syllabusOf } from '@houndmaster/rules/kennel/schooling';
  import { settlementIds } from '@houndmaster/rules/model/vocabulary';
  import { campaign } from '../app/state.svelte';
  import { roleOptions } from '../parts/options';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import GearTable from './GearTable.svelte';
  import RuleTable from './RuleTable.svelte';
  import SkillChoice from './SkillChoice.svelte';

  const { ruleset } = $derived(campaign);
  const schoolingFigures = [
    ['veteranSkills', 'A veteran’s acquired skills'],
    ['goldPerSlot', 'Gp for each slot'],
    ['goldPerAcquired', 'Gp for each acquired skill'],
  ] as const;
  const marketFigures = [
    ['leastMultiple', 'Least price multiple'],
    ['mostMultiple', 'Greatest multiple'],
    ['flawOneIn', 'A flaw in one dog of'],
  ] as const;
</script>

<div class="page stack scroll">
  <GearTable />

  <RuleTable title="Schooling" table="schooling" rule="schooling">
    <p class="muted">
      A trained dog is taught its role’s skills in this order. A skill that you add goes last.
    </p>
    <table>
      <tbody>
        {#each roleOptions as [role, name] (role)}
          <tr>
            <th scope="row">{name}</th>
            <td>
              <SkillChoice
                label="{name}: schooling"
                ids={syllabusOf(role, ruleset).map(({ id }) => id)}
                onsave={(ids) => editRules('schooling', (copy) => (copy.lists[role] = ids))}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="fields">
      {#each schoolingFigures as [field, label] (field)}
        <NumberField
          {label}
          value={ruleset.schooling[field]}
          onsave={(value) => editRules('schooling', (copy) => (copy[field] = value))}
        />
      {/each}
    </div>
  </RuleTable>

  <RuleTable title="Markets" table="market" rule="market">
    <div class="fields">
      {#each settlementIds as id (id)}
        <TextField
          label="Dogs in a {id}"
          value={ruleset.market.stock[id]}
          onsave={(dice) => editRules('market', (copy) => (copy.stock[id] = dice))}
        />
      {/each}
      {#each marketFigures as [field, label] (field)}
        <NumberField
          {label}
          value={ruleset.market[field]}
          onsave={(value) => editRules('market', (copy) => (copy[field] = value))}
        />
      {/each}
    </div>
  </RuleTable>
</div>
