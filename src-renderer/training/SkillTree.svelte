<script lang="ts">
  import { knows, meetsNeed } from '@houndmaster/rules/kennel/skills';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Skill } from '@houndmaster/rules/model/ruleset';
  import { findSkill } from '@houndmaster/rules/ruleset/find-skill';
  import type { Preview } from '@houndmaster/rules/time/plan-preview';
  import { isInHand, type Wanted } from '@houndmaster/rules/training/plan';
  import { count, listed } from '@houndmaster/rules/words';
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import { campaign } from '../app/state.svelte';
  import { tip } from '../ui/tip';

  let { dogs, preview, skills = $bindable() }: { dogs: Dog[]; preview: Preview; skills: Wanted[] } = $props();
  const { ruleset } = $derived(campaign);
  const planned = $derived(new Set(preview.dogs.flatMap(({ added }) => added.map(({ skillId }) => skillId))));

  /** Each skill hangs from its first prerequisite. */
  const under = (id?: string) => ruleset.skills.filter(({ needs }) => needs[0] === id);

  function stateOf(skill: Skill): string {
    if (skill.repeatable || !dogs.length) return '';
    if (dogs.every((dog) => knows(dog, skill.id))) return 'known';
    if (dogs.every((dog) => meetsNeed(dog, skill.id))) return 'comes with its role';
    return dogs.every((dog) => isInHand(dog, skill, '')) ? 'planned' : '';
  }

  function explain({ complexity, slots, needs, effect }: Skill): string {
    const { load, baseTime, unit } = ruleset.complexities[complexity];
    const after = needs.length
      ? ` Needs ${listed(needs.map((need) => findSkill(ruleset, need)?.name ?? need))}.`
      : '';
    return `${effect}\n${count(slots, 'slot')}, load ${load}, base time ${baseTime} ${unit}.${after}`;
  }

  function toggle(skillId: string, wanted: boolean) {
    skills = wanted
      ? [...skills, { skillId, detail: '' }]
      : skills.filter((other) => other.skillId !== skillId);
  }

  function name(wanted: Wanted, detail: string) {
    skills = skills.map((other) => (other === wanted ? { ...wanted, detail } : other));
  }
</script>

{#snippet branch(skill: Skill, depth: number)}
  {const wanted = $derived(skills.find(({ skillId }) => skillId === skill.id))}
  {const state = $derived(stateOf(skill))}
  <div class="row skill" style:padding-left="{Math.max(0, depth - 1)}rem">
    {#if depth}<span class="muted row"><CornerDownRight /></span>{/if}
    <label class={['row grow', state && 'muted']}>
      <input
        type="checkbox"
        checked={!!wanted || !!state}
        indeterminate={!wanted && planned.has(skill.id)}
        disabled={!!state}
        onchange={({ currentTarget }) => toggle(skill.id, currentTarget.checked)}
      />
      <span class="clip" {@attach tip(() => explain(skill))}>{skill.name}</span>
    </label>
    <span class="muted small">{state || `${skill.complexity}, ${skill.slots}`}</span>
  </div>
  {#if wanted && skill.repeatable}
    <input
      class="detail"
      aria-label="{skill.name}: which one"
      placeholder="Which one?"
      value={wanted.detail}
      oninput={({ currentTarget }) => name(wanted, currentTarget.value)}
    />
  {/if}
  {#each under(skill.id) as child (child.id)}{@render branch(child, depth + 1)}{/each}
{/snippet}

<fieldset>
  <legend class="muted small">
    Skills to end up with, and the slots each costs. Those ticked first take the slots first.
  </legend>
  <div class="tree">
    {#each under() as root (root.id)}<div class="family">{@render branch(root, 0)}</div>{/each}
  </div>
</fieldset>

<style>
  .tree {
    margin-top: var(--gap-1);
    columns: 13rem;
    column-gap: var(--gap-5);
  }

  .family {
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }

  .skill {
    gap: var(--gap-1);
    min-height: 1.875rem;
  }

  .detail {
    width: 100%;
    margin-bottom: var(--gap-1);
  }
</style>
