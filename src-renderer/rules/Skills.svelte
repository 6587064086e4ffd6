<script lang="ts">
  import type { Skill } from '@houndmaster/rules/model/ruleset';
  import { complexityIds, traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { run, runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';
  import SkillChoice from './SkillChoice.svelte';

  const complexities = complexityIds.map((id) => [id, capitalised(id)] as const);
  const checks = [
    [null, 'None'] as const,
    ...traitIds.map((id) => [id, capitalised(id.slice(0, 3))] as const),
  ];

  const edit = (index: number, fields: Partial<Skill>) =>
    editRules('skills', (skills) => Object.assign(skills[index] ?? {}, fields));
</script>

<div class="page wide stack scroll">
  <RuleTable title="Skills" table="skills">
    <p class="muted">
      We did not have the article’s own list. Skills marked * are known to be in it, but every figure here is
      ours: if you have the magazine, type in its own.
    </p>
    <table>
      <thead>
        <tr>
          <th>Skill</th><th>Slots</th><th>Complexity</th><th>Needs</th><th>Check</th><th>Many</th><th
            class="effect"
          >
            In play
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each campaign.ruleset.skills as skill, index (skill.id)}
          {const name = $derived(skill.name)}
          <tr>
            <td class="name">
              <div class="row">
                <TextField
                  label="Name of {name}"
                  bare
                  class="quiet grow"
                  value={name}
                  onsave={(name) => edit(index, { name })}
                />{skill.inArticle ? '*' : ''}
              </div>
            </td>
            <td>
              <NumberField
                label="Slots for {name}"
                bare
                class="quiet"
                min={0}
                value={skill.slots}
                onsave={(slots) => edit(index, { slots })}
              />
            </td>
            <td>
              <Select
                label="Complexity of {name}"
                bare
                class="quiet"
                value={skill.complexity}
                options={complexities}
                onsave={(complexity) => edit(index, { complexity })}
              />
            </td>
            <td>
              <SkillChoice
                label="{name} needs"
                ids={skill.needs}
                except={skill.id}
                onsave={(needs) => edit(index, { needs })}
              />
            </td>
            <td>
              <Select
                label="Check for {name}"
                bare
                class="quiet"
                value={skill.check}
                options={checks}
                onsave={(check) => edit(index, { check })}
              />
            </td>
            <td>
              <Check
                label="{name} may be learned many times"
                bare
                checked={skill.repeatable}
                onsave={(repeatable) => edit(index, { repeatable })}
              />
            </td>
            <td>
              <TextField
                label="{name} in play"
                bare
                class="quiet"
                value={skill.effect}
                onsave={(effect) => edit(index, { effect })}
              />
            </td>
            <td>
              <IconButton
                icon={X}
                label="Remove {name}"
                onclick={() => runAndTell('rules.removeSkill', { id: skill.id })}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <AddForm label="New skill’s name" onadd={(name) => run('rules.addSkill', { name })} />
  </RuleTable>
</div>

<style>
  .wide {
    padding-inline: max(var(--gap-4), 50% - 38rem);
  }

  .name {
    width: 9rem;
    min-width: 8rem;
    font-weight: 600;
  }

  .effect {
    width: 42%;
  }

  table :global(select) {
    min-width: max-content;
  }

  @container screen (width < 60rem) {
    .effect {
      width: 24%;
    }
  }
</style>
