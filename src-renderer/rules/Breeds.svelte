<script lang="ts">
  import { usualBuild } from '@houndmaster/rules/kennel/looks';
  import { buildNames, type Build } from '@houndmaster/rules/model/builds';
  import type { Ruleset } from '@houndmaster/rules/model/ruleset';
  import { traitIds, typeIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import { roleOptions } from '../parts/options';
  import AddForm from '../ui/AddForm.svelte';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import Likeness from '../ui/Likeness.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';
  import SkillChoice from './SkillChoice.svelte';
</script>

<div class="page stack scroll">
  <RuleTable title="Types and breeds" table="types" rule="types">
    <p class="muted">
      A barred breed is never rolled or offered. Dogs that you already have keep their scores.
    </p>
    <div class="types">
      {#each typeIds as id (id)}
        {const type = $derived(campaign.ruleset.types[id])}
        {const edit = (change: (copy: Ruleset['types'][typeof id]) => unknown) =>
          editRules('types', (types) => change(types[id]))}
        <div class="panel stack" role="group" aria-label="{capitalised(id)} type">
          <h3 class="row">
            <Likeness build={usualBuild({ type: id, breed: '' }, campaign.ruleset)} />{capitalised(id)}
          </h3>
          <div class="row wrap">
            {#each traitIds as trait (trait)}
              <NumberField
                label="{capitalised(trait.slice(0, 3))} bonus"
                value={type.bonus[trait]}
                onsave={(bonus) => edit((copy) => (copy.bonus[trait] = bonus))}
              />
            {/each}
            <NumberField
              label="Shortest"
              value={type.shortest}
              onsave={(hands) => edit((copy) => (copy.shortest = hands))}
            />
            <NumberField
              label="Tallest"
              value={type.tallest}
              onsave={(hands) => edit((copy) => (copy.tallest = hands))}
            />
          </div>
          <div class="row wrap inborn">
            <Select
              label="Suggested role"
              value={type.suggestedRole}
              options={roleOptions}
              onsave={(role) => edit((copy) => (copy.suggestedRole = role))}
            />
            <span class="muted small">Born with</span>
            <SkillChoice
              label="Born with"
              ids={type.bornWith}
              onsave={(ids) => edit((copy) => (copy.bornWith = ids))}
            />
          </div>
          <ul>
            {#each type.breeds as { name, barred }, index (index)}
              <li class="row">
                <TextField
                  label="Breed {name}"
                  bare
                  class="quiet grow"
                  value={name}
                  onsave={(to) => run('rules.renameBreed', { type: id, from: name, to })}
                />
                <Select
                  label="Outline of {name}"
                  bare
                  class="quiet small"
                  value={usualBuild({ type: id, breed: name }, campaign.ruleset)}
                  options={Object.entries(buildNames) as [Build, string][]}
                  onsave={(build) => edit((copy) => Object.assign(copy.breeds[index] ?? {}, { build }))}
                />
                <Check
                  label="Barred"
                  checked={barred}
                  onsave={(barred) => edit((copy) => Object.assign(copy.breeds[index] ?? {}, { barred }))}
                />
                <IconButton
                  icon={X}
                  label="Remove {name}"
                  onclick={() => edit((copy) => copy.breeds.splice(index, 1))}
                />
              </li>
            {/each}
          </ul>
          <AddForm
            label="New {id} breed"
            onadd={(name) => edit((copy) => copy.breeds.push({ name, barred: false }))}
          />
        </div>
      {/each}
    </div>
  </RuleTable>
</div>

<style>
  .types {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(25rem, 1fr));
    gap: var(--gap-3);
  }

  h3 {
    font-size: 1.375rem;
  }

  .inborn {
    align-items: end;
  }

  .inborn > span {
    line-height: 1.5rem;
  }

  ul {
    flex: 1;
  }
</style>
