<script lang="ts">
  import { syllabusOf } from '@houndmaster/rules/kennel/schooling';
  import { settlementIds } from '@houndmaster/rules/model/vocabulary';
  import { campaign } from '../app/state.svelte';
  import { roleOptions } from '../parts/options';
  import { editRules } from './edit-rules';
  import GearTable from './GearTable.svelte';
  import RuleFields from './RuleFields.svelte';
  import RuleTable from './RuleTable.svelte';
  import SkillChoice from './SkillChoice.svelte';

  const { ruleset } = $derived(campaign);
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
    <RuleFields
      table="schooling"
      labels={{
        veteranSkills: 'A veteran’s acquired skills',
        goldPerSlot: 'Gp for each slot',
        goldPerAcquired: 'Gp for each acquired skill',
      }}
    />
  </RuleTable>

  <RuleTable title="Markets" table="market" rule="market">
    <RuleFields
      table="market"
      part={({ stock }) => stock}
      labels={Object.fromEntries(settlementIds.map((id) => [id, `Dogs in a ${id}`]))}
    />
    <RuleFields
      table="market"
      labels={{
        leastMultiple: 'Least price multiple',
        mostMultiple: 'Greatest multiple',
        flawOneIn: 'A flaw in one dog of',
      }}
    />
  </RuleTable>
</div>
