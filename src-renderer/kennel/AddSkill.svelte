<script lang="ts">
  import { knows } from '@houndmaster/rules/kennel/skills';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { count } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Select from '../ui/Select.svelte';

  let { dogs }: { dogs: Dog[] } = $props();
  /** A skill that is waiting for its name: a trick, a scent, or the dog's own. */
  let naming = $state<{ skillId: string | null; name: string }>();

  const offered = $derived(
    campaign.ruleset.skills.filter((skill) => skill.repeatable || dogs.some((dog) => !knows(dog, skill.id))),
  );

  async function add(skillId: string | null, detail = '') {
    const done = await run('dog.addSkill', { ids: dogs.map(({ id }) => id), skillId, detail });
    if (done) naming = undefined;
    return done;
  }

  function onsave(skillId: string | null) {
    const skill = offered.find(({ id }) => id === skillId);
    naming = skill && !skill.repeatable ? undefined : { skillId, name: skill?.name ?? 'Its own skill' };
    return naming ?? add(skillId);
  }
</script>

<Select
  label="Add a skill already known"
  bare
  value={'' as string | null}
  {onsave}
  options={[
    ['', 'Add a skill already known…', true],
    ...offered.map(({ id, name, slots }) => [id, `${name} (${count(slots, 'slot')})`] as const),
    [null, 'Something of its own…'],
  ]}
/>
{#if naming}
  {const { skillId, name } = $derived(naming)}
  <div {@attach (box) => box.querySelector('input')?.focus()}>
    <AddForm label="{name}: which?" onadd={(detail) => add(skillId, detail)} />
  </div>
{/if}
