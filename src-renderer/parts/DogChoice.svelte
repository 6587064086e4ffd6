<!-- Chooses a dog, a team or every dog. A choice made in the kennel is offered too. -->
<script lang="ts" module>
  import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { campaign } from '../app/state.svelte';

  export const dogsInPlay = (ids: Id[]): Dog[] =>
    ids.flatMap((id) => campaign.dogs.get(id) ?? []).filter(({ status }) => status === 'active');
</script>

<script lang="ts">
  import { count, listed } from '@houndmaster/rules/words';
  import Select from '../ui/Select.svelte';

  const MOST_OPTIONS = 200;

  let { ids = $bindable() }: { ids: Id[] } = $props();
  const all = activeDogs(campaign);
  const given = dogsInPlay(ids);
  const option = (dogs: Dog[], label: string) => [dogs.map(({ id }) => id), label] as const;

  const everyDog = option(all, `All ${count(all.length, 'dog')}`);
  const givenOption =
    given.length > 1 && given.length === all.length
      ? everyDog
      : option(
          given,
          listed(
            given.map(({ name }) => name),
            3,
          ),
        );
  const teams = [...campaign.teams.values()]
    .slice(0, MOST_OPTIONS)
    .map(({ name, dogIds }) => ({ name, dogs: dogsInPlay(dogIds) }));
  const options = [
    ...(given.length ? [givenOption] : []),
    ...all
      .slice(0, MOST_OPTIONS)
      .filter((dog) => given.length > 1 || dog !== given[0])
      .map((dog) => option([dog], dog.name)),
    ...teams
      .filter(({ dogs }) => dogs.length > 1)
      .map(({ name, dogs }) => option(dogs, `${name} (${count(dogs.length, 'dog')})`)),
    ...(all.length > 1 && givenOption !== everyDog ? [everyDog] : []),
  ];

  let chosen = $state.raw(options[0]?.[0] ?? []);
  $effect.pre(() => void (ids = chosen));
</script>

{#if options.length}
  <Select label="Dogs" bind:value={chosen} {options} />
{:else}
  <p class="caution">No dog is in play. Add one in the Kennel first.</p>
{/if}
