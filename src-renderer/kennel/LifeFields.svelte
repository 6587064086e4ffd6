<!-- The sex and age of one dog, or of several at once. -->
<script lang="ts">
  import { ageOf, ageText } from '@houndmaster/rules/kennel/age';
  import { AGE_HINT, readAge } from '@houndmaster/rules/kennel/read-age';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { run } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import { sexOptions } from '../parts/options';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';

  let { dogs }: { dogs: Dog[] } = $props();
  const ids = $derived(dogs.map(({ id }) => id));
  const [first] = $derived(dogs as [Dog]);
  const sex = $derived(dogs.every((dog) => dog.sex === first.sex) ? (first.sex ?? null) : undefined);
  const isOneAge = $derived(dogs.every((dog) => dog.born === first.born));
  const age = $derived(isOneAge ? ageOf(first, campaign) : undefined);

  function setAge(typed: string) {
    const age = typed.trim() ? readAge(typed) : null;
    return age === undefined
      ? notices.error(`“${typed}” is not an age. ${AGE_HINT}`)
      : run('dog.setLife', { ids, age });
  }
</script>

<Select
  label="Sex"
  value={sex}
  options={[
    ...(sex === undefined ? [[undefined, 'Several', true] as const] : []),
    [null, 'Not said'],
    ...sexOptions,
  ]}
  onsave={(sex) => run('dog.setLife', { ids, sex })}
/>
{#if dogs.some(({ beast }) => !beast)}
  <TextField
    label="Age{isOneAge && first.stage && first.stage !== 'adult' ? ` (${first.stage})` : ''}"
    class="grow"
    placeholder={isOneAge ? 'Does not age' : 'Several'}
    value={age === undefined ? '' : ageText(age)}
    onsave={setAge}
  />
{/if}
