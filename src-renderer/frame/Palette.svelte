<script lang="ts">
  import { kindWords } from '@houndmaster/rules/kennel/breeds';
  import { folded } from '@houndmaster/rules/words';
  import { Command } from 'bits-ui';
  import { tick } from 'svelte';
  import { availableActions, keyLabel } from '../app/actions.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { searchNames } from '../parts/dog-listing';
  import type { Choice } from './choice';
  import { diceChoices } from './dice-choices';

  const MOST_OF_A_KIND = 8;

  let query = $state('');
  let lookUp = $state<(query: string) => Choice[]>();

  // The manual is large, so it stays out of the first bundle.
  void import('./look-up').then((loaded) => (lookUp = loaded.lookUp));

  const atHand = $derived.by((): Choice[] => {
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
        .map((dog) => ({ label: dog.name, note: kindWords(dog), run: () => navigation.showDogs([dog.id]) })),
      ...actions,
    ];
    const startsRight = ({ label }: { label: string }) => Number(folded(label).startsWith(folded(query)));
    return found.sort((a, b) => startsRight(b) - startsRight(a));
  });

  // What is looked up comes last, so that its late arrival never moves the mark.
  const choices = $derived([...diceChoices(query), ...atHand, ...(lookUp?.(query) ?? [])]);

  async function choose(run: () => unknown) {
    modal.close();
    await tick();
    run();
  }

  /** Home and End move the caret, not the choice. */
  const onkeydown = (event: KeyboardEvent) => ['Home', 'End'].includes(event.key) && event.stopPropagation();
</script>

<Dialog title="Find anything">
  <Command.Root class="stack" label="Dog, person or command" shouldFilter={false} vimBindings={false} loop>
    <Command.Input
      placeholder="A dog, a person, a command, a rule, or dice such as 2d6"
      value={query}
      {onkeydown}
    >
      <!-- Bits UI says that the box controls the viewport, but screen readers look for the list. -->
      {#snippet child({ props })}<input {...props} aria-controls="choices" bind:value={query} />{/snippet}
    </Command.Input>
    <Command.List id="choices" class="scroll" aria-label="Matches">
      <Command.Viewport>
        {#each choices as { label, note, run }, index (index)}
          <Command.Item class="row" value={String(index)} onSelect={() => choose(run)}>
            <span class="grow clip">{label}</span><span class="muted small">{note}</span>
          </Command.Item>
        {/each}
      </Command.Viewport>
    </Command.List>
  </Command.Root>
  {#if !choices.length}<p class="muted">Nothing matches.</p>{/if}
</Dialog>

<style>
  :global([data-command-list]) {
    max-height: 22rem;
  }

  :global([data-command-item]) {
    height: var(--control);
    padding-inline: var(--gap-3);
    cursor: pointer;
  }

  :global([data-command-item][data-selected]) {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
