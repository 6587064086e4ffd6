<script lang="ts">
  import { breedLabel } from '@houndmaster/rules/kennel/breeds';
  import { folded } from '@houndmaster/rules/words';
  import { tick } from 'svelte';
  import { availableActions, keyLabel } from '../app/actions.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { searchNames } from '../parts/dog-listing';

  const MOST_OF_A_KIND = 8;

  let query = $state('');
  let active = $state(0);

  const choices = $derived.by(() => {
    const terms = folded(query).split(' ');
    const matches = (text: string) => terms.every((term) => folded(text).includes(term));
    const actions = availableActions()
      .filter(({ id, label }) => id !== 'palette' && matches(label))
      .map(({ label, keys, run }) => ({ label, note: keys?.[0] ? keyLabel(keys[0]) : '', run }));
    if (!query.trim() || !app.opening) return actions;
    const people = [...campaign.people.values()].filter(({ name }) => matches(name)).slice(0, MOST_OF_A_KIND);
    const found = [
      ...people.map(({ id, name }) => ({
        label: name,
        note: 'Person',
        run: () => navigation.showPerson(id),
      })),
      ...searchNames([...campaign.dogs.values()], query)
        .slice(0, MOST_OF_A_KIND)
        .map((dog) => ({ label: dog.name, note: breedLabel(dog), run: () => navigation.showDogs([dog.id]) })),
      ...actions,
    ];
    const startsRight = ({ label }: { label: string }) => Number(folded(label).startsWith(folded(query)));
    return found.sort((a, b) => startsRight(b) - startsRight(a));
  });

  async function choose(index: number) {
    const choice = choices[index];
    if (!choice) return;
    modal.close();
    await tick();
    choice.run();
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    active = (active + step) % choices.length;
    document.getElementById(`choice-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Find anything" onsubmit={() => void choose(active)}>
  <input
    role="combobox"
    aria-label="Dog, person or command"
    aria-expanded="true"
    aria-controls="choices"
    aria-activedescendant={choices.length ? `choice-${active}` : undefined}
    placeholder="A dog, a person or a command"
    autocomplete="off"
    bind:value={query}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <div id="choices" class="scroll" role="listbox" aria-label="Matches">
    {#each choices as { label, note }, index (index)}
      <button
        id="choice-{index}"
        type="button"
        class="quiet"
        role="option"
        tabindex="-1"
        aria-selected={index === active}
        onclick={() => choose(index)}
      >
        <span class="grow clip">{label}</span><span class="muted small">{note}</span>
      </button>
    {/each}
  </div>
  {#if !choices.length}<p class="muted">Nothing matches.</p>{/if}
</Dialog>

<style>
  input {
    flex: none;
  }

  #choices {
    max-height: 22rem;
  }

  button {
    width: 100%;
    text-align: start;
  }

  [aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
