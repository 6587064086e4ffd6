<script lang="ts">
  import { faces } from '@houndmaster/rules/dice/notation';
  import type { Role } from '@houndmaster/rules/model/vocabulary';
  import { faceRange } from '@houndmaster/rules/words';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import { roleOptions } from '../parts/options';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const columns = [
    ['handler', 'obeys', 'Obeys a handler on'],
    ['handler', 'wrong', 'Wrong for a handler on'],
    ['owner', 'obeys', 'Obeys an owner on'],
    ['owner', 'wrong', 'Wrong for an owner on'],
  ] as const;

  function save(role: Role, [commander, die]: (typeof columns)[number], typed: string) {
    const match = /^\s*(?:(\d)(?:\s*[-–]\s*(\d))?)?\s*$/.exec(typed);
    if (!match)
      return notices.error('Give a face or a run of faces, such as 1 or 4-6. Leave it empty for no roll.');
    const run = match[1] ? [Number(match[1]), Number(match[2] ?? match[1])] : null;
    return editRules('orders', (copy) => Object.assign(copy[role][commander] ?? {}, { [die]: run }));
  }
</script>

<RuleTable title="Attack orders" table="orders">
  <table>
    <thead>
      <tr>
        <th>Role</th>{#each columns as [, , label] (label)}<th>{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each roleOptions as [role, name] (role)}
        <tr>
          <th scope="row">{name}</th>
          {#each columns as column (column)}
            {const order = $derived(campaign.ruleset.orders[role][column[0]])}
            {const run = $derived(order?.[column[1]])}
            <td>
              {#if order}
                <TextField
                  label="{name}: {column[2]}"
                  bare
                  class="quiet"
                  placeholder="no roll"
                  value={run ? faceRange(faces(...run)) : ''}
                  onsave={(typed) => save(role, column, typed)}
                />
              {:else}
                <span class="muted">gives no orders</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</RuleTable>

<style>
  th {
    min-width: 6rem;
  }

  span {
    padding-left: var(--gap-2);
  }
</style>
