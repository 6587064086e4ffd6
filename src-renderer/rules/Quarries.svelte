<script lang="ts">
  import { stockFoes } from '@houndmaster/rules/foes/stock';
  import type { Quarry } from '@houndmaster/rules/model/work-tables';
  import { quarryNamed } from '@houndmaster/rules/ruleset/work-tables';
  import X from '@lucide/svelte/icons/x';
  import { campaign } from '../app/state.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';

  const foeOptions = [['', 'Small game'] as const, ...stockFoes.map(({ name }) => [name, name] as const)];
</script>

<table>
  <thead>
    <tr>
      <th>Quarry</th><th>Move</th><th>Days of food</th><th>Sprints</th><th>Falls in water</th><th>
        At bay as
      </th>
      <th><span class="unseen">Remove</span></th>
    </tr>
  </thead>
  <tbody>
    {#each campaign.ruleset.hunt.quarries as { name, move, food, sprints, water, atBay }, index (index)}
      {const edit = (fields: Partial<Quarry>) =>
        editRules('hunt', (copy) => Object.assign(copy.quarries[index] ?? {}, fields))}
      <tr>
        <td>
          <TextField
            label="Quarry {name}"
            bare
            class="quiet"
            value={name}
            onsave={(name) => edit({ name })}
          />
        </td>
        <td>
          <NumberField
            label="{name}: move"
            bare
            class="quiet"
            placeholder="flies"
            value={move}
            onsave={(move) => edit({ move })}
            onclear={() => edit({ move: null })}
          />
        </td>
        <td>
          <NumberField
            label="{name}: days of food"
            bare
            class="quiet"
            value={food}
            onsave={(food) => edit({ food })}
          />
        </td>
        <td>
          <Check label="{name}: sprints" bare checked={sprints} onsave={(sprints) => edit({ sprints })} />
        </td>
        <td>
          <Check label="{name}: falls in water" bare checked={water} onsave={(water) => edit({ water })} />
        </td>
        <td>
          <Select
            label="{name}: at bay as"
            bare
            class="quiet"
            value={atBay}
            options={foeOptions}
            onsave={(atBay) => edit({ atBay })}
          />
        </td>
        <td>
          <IconButton
            icon={X}
            label="Remove {name}"
            onclick={() => editRules('hunt', (copy) => copy.quarries.splice(index, 1))}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<AddForm
  label="New quarry’s name"
  onadd={(name) => editRules('hunt', (copy) => copy.quarries.push(quarryNamed(name)))}
/>
