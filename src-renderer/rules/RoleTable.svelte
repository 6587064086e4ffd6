<script lang="ts">
  import { campaign } from '../app/state.svelte';
  import { roleOptions } from '../parts/options';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const figures = [
    ['ac', 'AC, descending'],
    ['thac0', 'THAC0, 2nd ed.'],
    ['hitDice', 'Hit dice'],
    ['hitBonus', 'Plus hp'],
    ['move', 'Move'],
    ['morale', 'Morale'],
    ['dogsPerHandler', 'Per handler'],
    ['price', 'Price, gp'],
  ] as const;
  const sizes = (['S', 'M', 'L'] as const).map((size) => [size, size] as const);
</script>

<RuleTable title="Statistics by role" table="roles" rule="role-statistics">
  <table>
    <thead>
      <tr>
        <th>Role</th><th>Size</th>{#each figures as [, label] (label)}<th class="figure">
            {label}
          </th>{/each}<th class="figure">Bite</th>
      </tr>
    </thead>
    <tbody>
      {#each roleOptions as [id, name] (id)}
        {const role = $derived(campaign.ruleset.roles[id])}
        <tr>
          <th scope="row">{name}</th>
          <td>
            <Select
              label="{name}: size"
              bare
              class="quiet"
              value={role.size}
              options={sizes}
              onsave={(size) => editRules('roles', (copy) => (copy[id].size = size))}
            />
          </td>
          {#each figures as [field, label] (field)}
            <td>
              <NumberField
                label="{name}: {label}"
                bare
                class="quiet"
                value={role[field]}
                onsave={(value) => editRules('roles', (copy) => (copy[id][field] = value))}
              />
            </td>
          {/each}
          <td>
            <TextField
              label="{name}: bite"
              bare
              class="quiet"
              value={role.bite}
              onsave={(bite) => editRules('roles', (copy) => (copy[id].bite = bite))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</RuleTable>

<style>
  .figure {
    width: 4.5rem;
    text-align: center;
  }
</style>
