<script lang="ts">
  import { findGear } from '@houndmaster/rules/kennel/gear';
  import type { Gear } from '@houndmaster/rules/model/gear';
  import { defaultTradeTables, gearNamed } from '@houndmaster/rules/ruleset/trade-tables';
  import X from '@lucide/svelte/icons/x';
  import { campaign } from '../app/state.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const { items, warCoat } = $derived(campaign.ruleset.gear);
  const figures = Object.entries({
    price: 'Price, gp',
    armour: 'AC better by',
    toHit: 'To hit',
    damage: 'Damage',
    saves: 'Saves',
    move: 'Move',
  }) as [Exclude<keyof Gear, 'name' | 'barding' | 'noBite'>, string][];
  const flags = [
    ['barding', 'Is barding'],
    ['noBite', 'No bite'],
  ] as const;

  const add = (name: string) =>
    editRules('gear', (copy) =>
      copy.items.push(findGear(defaultTradeTables.gear.items, name) ?? gearNamed(name)),
    );
</script>

<RuleTable title="Gear" table="gear" rule="gear">
  <p class="muted">Dogs that wear an item follow a change to it, and keep it if it is removed.</p>
  <table>
    <thead>
      <tr>
        <th>Item</th>{#each [...figures, ...flags] as [, label] (label)}<th class="figure">
            {label}
          </th>{/each}<th><span class="unseen">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each items as item, index (index)}
        {const edit = (fields: Partial<Gear>) =>
          editRules('gear', (copy) => Object.assign(copy.items[index] ?? {}, fields))}
        <tr>
          <td>
            <TextField
              label="Gear {item.name}"
              bare
              class="quiet"
              value={item.name}
              onsave={(name) => edit({ name })}
            />
          </td>
          {#each figures as [field, label] (field)}
            <td>
              <NumberField
                label="{item.name}: {label}"
                bare
                class="quiet"
                value={item[field]}
                onsave={(value) => edit({ [field]: value })}
              />
            </td>
          {/each}
          {#each flags as [field, label] (field)}
            <td class="flag">
              <Check
                label="{item.name}: {label}"
                bare
                checked={item[field]}
                onsave={(value) => edit({ [field]: value })}
              />
            </td>
          {/each}
          <td>
            <IconButton
              icon={X}
              label="Remove {item.name}"
              onclick={() => editRules('gear', (copy) => copy.items.splice(index, 1))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <AddForm label="New gear’s name" onadd={add} />
  <NumberField
    label="Points of AC that a war dog’s own coat counts for"
    value={warCoat}
    onsave={(points) => editRules('gear', (copy) => (copy.warCoat = points))}
  />
</RuleTable>

<style>
  .figure {
    width: 4.25rem;
    text-align: center;
  }

  .flag :global(label) {
    justify-content: center;
  }
</style>
