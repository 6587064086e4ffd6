<script lang="ts">
  import type { MergePlan, Resolution } from '@houndmaster/rules/exchange/merge-plan';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { count, listed } from '@houndmaster/rules/words';
  import { app } from '../app/state.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import Section from '../parts/Section.svelte';
  import Menu from '../ui/Menu.svelte';
  import Clash from './Clash.svelte';
  import Paged from './Paged.svelte';

  let { plan, choices = $bindable() }: { plan: MergePlan; choices: Map<Id, Resolution> } = $props();
  const { sameDogs, strangeSkills, rulesDiffer } = $derived(plan);
  const names = (newcomers: MergePlan['newDogs']) => app.shown(newcomers).map(({ name }) => name);
  const newDogs = $derived(names(plan.newDogs));
  const newPeople = $derived(names(plan.newPeople));
  const clashes = $derived(app.shown(plan.clashes));

  function choose(chosen: MergePlan['clashes'], choice: Resolution) {
    choices = new Map([...choices, ...chosen.map(({ id }) => [id, choice] as const)]);
  }

  const forAll = () => [
    { label: 'Keep all mine', run: () => choose(clashes, 'ours') },
    { label: 'Take all the file’s', run: () => choose(clashes, 'theirs') },
    { label: 'Keep both of each', run: () => choose(clashes, 'both') },
  ];
</script>

<ul aria-label="What merging does">
  {#if newDogs.length}<li><b>{count(newDogs.length, 'new dog')}:</b> {listed(newDogs, 8)}.</li>{/if}
  {#if newPeople.length}
    <li><b>{count(newPeople.length, 'new person', 'new people')}:</b> {listed(newPeople, 8)}.</li>
  {/if}
  {#if sameDogs}<GmOnly>
      <li>Already here, just as the file has them: {count(sameDogs, 'dog')}.</li>
    </GmOnly>{/if}
  {#if rulesDiffer}<li>The file’s rules differ from this campaign’s. Its dogs will play by yours.</li>{/if}
</ul>
{#if strangeSkills.length}
  <p class="caution">
    Your rules have no {listed(strangeSkills, 8)}. A dog keeps such a skill as its own, but a lesson in it
    ends.
  </p>
{/if}

{#if clashes.length}
  <Section title={count(clashes.length, 'clash', 'clashes')}>
    {#snippet tools()}
      {#if clashes.length > 1}<Menu label="For all" items={forAll} class="small" />{/if}
    {/snippet}
    <Paged label="Clashes" items={clashes}>
      {#snippet item(clash)}
        <Clash
          {clash}
          choice={choices.get(clash.id) ?? clash.usual}
          choose={(choice) => choose([clash], choice)}
        />
      {/snippet}
    </Paged>
  </Section>
{/if}
