<script lang="ts">
  import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
  import { rollCandidates, schooled } from '@houndmaster/rules/kennel/candidates';
  import { partyMembers } from '@houndmaster/rules/kennel/party';
  import { limits } from '@houndmaster/rules/limits';
  import { handlerTitle, type Schooling } from '@houndmaster/rules/model/vocabulary';
  import { count, listedNames } from '@houndmaster/rules/words';
  import { runAndTell } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { campaign } from '../../app/state.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import { schoolingOptions } from '../../parts/options';
  import Select from '../../ui/Select.svelte';
  import DogSummary from '../DogSummary.svelte';

  const NO_DOG = -1;

  const party = partyMembers(campaign).slice(0, limits.listed);
  const kennel = activeDogs(campaign);
  const owned = party.map(({ id }) => kennel.filter(({ masterId }) => masterId === id));
  const roll = () => rollCandidates(campaign, party, crypto.getRandomValues(new Int32Array(1))[0] as number);

  let candidates = $state.raw(roll());
  let schooling = $state<Schooling>('trained');
  const picks = $state(owned.map((dogs): number => (dogs.length ? NO_DOG : 0)));
  const chosen = $derived(
    party.flatMap(({ id: masterId }, at) => {
      const dog = candidates[at]?.[picks[at] as number];
      return dog ? { ...dog, masterId } : [];
    }),
  );

  async function onsubmit() {
    const given = await runAndTell('party.giveDogs', { dogs: chosen, schooling });
    if (given) navigation.showDogs(given.ids.slice(0, 1));
    return given;
  }
</script>

<Dialog
  title="A dog for everyone"
  submit="Take {count(chosen.length, 'dog')}"
  disabled={!chosen.length}
  {onsubmit}
  width={78}
>
  <div>
    {#each party as { id, name, handles: [role] }, at (id)}
      <div class="person" role="radiogroup" aria-label={name}>
        <div class="who">
          <h3 class="clip">{name}</h3>
          <p class="muted small clip">
            {owned[at]?.length
              ? `Has ${listedNames(owned[at], 2)}`
              : role
                ? `A ${handlerTitle(role)}`
                : 'Handles nothing'}
          </p>
          <label class="row small">
            <input type="radio" name="dog-{id}" value={NO_DOG} bind:group={picks[at]} />No new dog
          </label>
        </div>
        {#each candidates[at] ?? [] as dog, place (place)}
          <label class="panel row" title="{dog.description} {dog.temperament}">
            <input type="radio" name="dog-{id}" value={place} bind:group={picks[at]} />
            <DogSummary dog={schooled(dog, schooling, campaign.ruleset)} />
          </label>
        {/each}
      </div>
    {/each}
  </div>
  {#snippet footer()}
    <Select label="Schooling" bare bind:value={schooling} options={schoolingOptions} />
    <button type="button" data-repeats onclick={() => (candidates = roll())}>Roll them all again</button>
    <span class="muted small">Each will know the whole party as its pack.</span>
  {/snippet}
</Dialog>

<style>
  .person {
    display: grid;
    grid-template-columns: 8rem repeat(3, minmax(0, 1fr));
    gap: var(--gap-2);
    padding-block: 0.1875rem;
  }

  .who {
    min-width: 0;
  }

  label {
    cursor: pointer;
  }

  .panel {
    padding: var(--gap-1) var(--gap-2);
  }

  .panel:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
