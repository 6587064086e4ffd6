<script lang="ts">
  import { headCount } from '@houndmaster/rules/kennel/beasts';
  import type { Manner } from '@houndmaster/rules/bonds/meeting';
  import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
  import { hasMet } from '@houndmaster/rules/kennel/relations';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { mannerIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, listed, listedNames } from '@houndmaster/rules/words';
  import { run, undo } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import DogChoice, { dogsInPlay } from '../parts/DogChoice.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import Check from '../ui/Check.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';

  const MOST_NAMES = 6;

  let { personId: given }: { personId: Id | null } = $props();
  let personId = $derived(given);
  let ids = $state.raw(activeDogs(campaign).map(({ id }) => id));
  let manner = $state<Manner>('indifferent');
  let bonus = $state<number | null>(0);
  const person = $derived(campaign.people.get(personId ?? 0));
  let stays = $derived(person?.party ?? false);
  const unmet = $derived(person ? dogsInPlay(ids).filter((dog) => !hasMet(dog, person.id)) : []);

  async function onsubmit() {
    const done =
      person && (await run('bond.meet', { ids, personId: person.id, manner, bonus: bonus ?? 0, stays }));
    if (!done) return false;
    const friends = done.friends.length
      ? `a friend to ${listed(done.friends, MOST_NAMES)}`
      : 'a stranger still';
    notices.tell(`${app.labelOf(done)}, and is ${friends}.`, { label: 'Undo', take: undo });
    return true;
  }
</script>

<Dialog
  title="A newcomer meets the dogs"
  submit="Roll reactions"
  disabled={!unmet.length}
  {onsubmit}
  width={42}
>
  <div class="fields">
    <PersonSelect label="Newcomer" bind:value={personId} />
    <DogChoice bind:ids />
    <Select
      label="Manner"
      bind:value={manner}
      options={mannerIds.map((id) => [id, capitalised(id)] as const)}
    />
    <NumberInput label="Reaction bonus" bind:value={bonus} />
  </div>
  <Check label="Stays with the dogs" hint="The clocks to friend and pack start." bind:checked={stays} />
  <p class="muted" aria-live="polite">
    {#if !person}
      Each dog rolls once, and remembers.
    {:else if unmet.length}
      {headCount(unmet)} still to meet: {listedNames(unmet, MOST_NAMES)}.
    {:else}
      Every dog has already met {person.name}.
    {/if}
    <RuleTag id="first-meeting" brief />
  </p>
</Dialog>
