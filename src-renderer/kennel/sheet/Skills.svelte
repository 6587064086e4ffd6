<script lang="ts">
  import { checkOdds } from '@houndmaster/rules/kennel/checks';
  import { knows, slotsOf } from '@houndmaster/rules/kennel/skills';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { dutyIds } from '@houndmaster/rules/model/vocabulary';
  import { knownSkill, skillLabel } from '@houndmaster/rules/ruleset/find-skill';
  import { capitalised, count, percent } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import PersonSelect from '../../parts/PersonSelect.svelte';
  import Section from '../../parts/Section.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Pips from '../../ui/Pips.svelte';
  import Select from '../../ui/Select.svelte';
  import AddSkill from '../AddSkill.svelte';
  import School from '../School.svelte';
  import { difficulty } from './difficulty.svelte';
  import { scoreInCheck } from '@houndmaster/rules/kennel/age';

  let { dog }: { dog: Dog } = $props();
  const slots = $derived(slotsOf(dog));
  const { modifier } = $derived(difficulty);
  const duties = $derived(dutyIds.filter((duty) => duty === 'none' || duty === dog.duty || knows(dog, duty)));
</script>

<Section title="Skills" rule="dog-slots">
  {#snippet tools()}
    <span class="row small muted">
      <Pips filled={slots.total - slots.free} of={slots.total} />{slots.free} of {count(slots.total, 'slot')} free
    </span>
  {/snippet}
  <ul>
    {#each dog.skills as known, index (index)}
      {const skill = $derived(knownSkill(campaign.ruleset, known.skillId))}
      {const label = $derived(skillLabel(known, campaign.ruleset))}
      <li class="row">
        <span class="grow clip" title={skill?.effect}>
          <b>{label}</b> <span class="muted small">{skill?.effect ?? 'Its own skill'}</span>
        </span>
        {#if skill?.check}
          {const trait = $derived(skill.check)}
          <button
            class="small"
            disabled={dog.status === 'dead'}
            onclick={() => run('dog.check', { id: dog.id, trait, modifier, skill: label })}
          >
            Roll <span class="unseen">{label}</span>
            {percent(checkOdds({ score: scoreInCheck(dog, trait, campaign.ruleset), modifier }))}
          </button>
        {/if}
        {#if known.kind !== 'initial'}<span class="badge">{known.kind}</span>{/if}
        <IconButton
          icon={X}
          label="Remove {label}"
          onclick={() => run('dog.removeSkill', { id: dog.id, index })}
        />
      </li>
    {:else}
      <li class="muted">It knows nothing yet.</li>
    {/each}
  </ul>
  <div class="row wrap adding">
    <div class="grow"><AddSkill dogs={[dog]} /></div>
    <School dogs={[dog]} />
  </div>
  {#if duties.length > 1}
    <div class="fields">
      <Select
        label="Duty"
        value={dog.duty}
        options={duties.map((duty) => [duty, capitalised(duty)] as const)}
        onsave={(duty) => run('dog.edit', { ids: [dog.id], duty, wardId: dog.wardId ?? dog.masterId })}
      />
      {#if dog.duty === 'protect'}<PersonSelect
          label="Ward"
          value={dog.wardId}
          onsave={(wardId) => run('dog.edit', { ids: [dog.id], wardId })}
        />{/if}
    </div>
  {/if}
</Section>

<style>
  .adding {
    align-items: start;
  }

  .adding .grow {
    min-width: 10rem;
  }

  li button {
    flex: none;
  }
</style>
