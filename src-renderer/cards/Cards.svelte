<script lang="ts" module>
  /** Kept while the GM visits other screens of the same campaign. */
  let left: { opening: number; picked: Choice['picked'] } | undefined;
</script>

<script lang="ts">
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import { isOfDogs, MOST_BLANKS, printoutNames, type PrintoutKind } from '@houndmaster/rules/print/printout';
  import { figure, listedNames, nameOrCount } from '@houndmaster/rules/words';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { offerActions } from '../app/actions.svelte';
  import { ask, run } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Empty from '../ui/Empty.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { Choice } from './choice.svelte';
  import DogPicker from './DogPicker.svelte';
  import Options from './Options.svelte';
  import { printing } from './printing.svelte';
  import Proof from './Proof.svelte';

  const choice = new Choice();
  const { opening } = app;
  if (left?.opening === opening) choice.picked = left.picked;
  $effect(() => void (left = { opening, picked: choice.picked }));

  let kind = $state<PrintoutKind>('cards');
  let copies = $state(4);

  const ofDogs = $derived(isOfDogs(kind));
  /** Those of the chosen dogs that cannot go on a player's paper. */
  const secretDogs = $derived(
    ofDogs && kind !== 'gm-sheet' ? choice.dogs.filter((dog) => !isKnownDog(campaign, dog)) : [],
  );
  const leftOut = $derived(new Set(secretDogs.map(({ id }) => id)));
  const job = $derived({ kind, ids: ofDogs ? choice.ids.filter((id) => !leftOut.has(id)) : [], copies });
  const nothing = $derived(ofDogs && !job.ids.length);

  const about: Record<PrintoutKind, string> = $derived({
    cards: '',
    blank: '',
    'gm-sheet': app.hideSecrets
      ? 'Secrets are hidden, so this sheet leaves them out.'
      : 'All that you need to run these dogs from paper. It holds their secrets.',
    record: 'A dog’s story for its player to keep, from its public memories and the journal.',
    reference: 'The rules that come up at the table, with your house rules.',
    calibration:
      'Print this on both sides, on the paper that you use for cards. Its back says how to read it.',
  });

  $effect.pre(() => {
    if (!navigation.printIds) return;
    [kind, choice.picked] = ['cards', navigation.printIds];
    navigation.printIds = undefined;
  });

  if (app.kind === 'desktop') void ask('print.warmUp');

  const save = () => nothing || printing.save(job);
  const print = () => nothing || printing.print(job);

  offerActions('Cards', [
    { id: 'cards.save', label: 'Save as PDF', keys: ['Mod+S'], run: save },
    { id: 'cards.print', label: 'Print', keys: ['Mod+P'], run: print },
    { id: 'cards.all', label: 'Choose every dog to print', keys: ['a'], run: () => (choice.picked = 'all') },
    {
      id: 'cards.changed',
      label: 'Choose the dogs that have changed',
      keys: ['c'],
      run: () => (choice.picked = 'changed'),
    },
  ]);
</script>

<div class="toolbar">
  <h1>Cards</h1>
  <Tabs
    label="What to print"
    bind:value={kind}
    tabs={Object.entries(printoutNames) as [PrintoutKind, string][]}
  />
</div>

<div class="columns">
  {#if ofDogs && campaign.dogs.size}<div class="dogs"><DogPicker {choice} /></div>{/if}

  <div class="desk">
    {#if !nothing}
      <!-- The pages on show may hold secrets, so they go before the next ones are fetched. -->
      <Proof {job} />
    {:else if !campaign.dogs.size}
      <Empty
        title="No dogs to print yet"
        text="Roll or import some in the kennel, or print blank cards to fill in by pencil."
      >
        <button onclick={() => navigation.go('kennel')}>Go to the kennel</button>
        <button onclick={() => (kind = 'blank')}>Show blank cards</button>
      </Empty>
    {:else if secretDogs.length && typeof choice.picked !== 'string'}
      <Empty
        title="The players do not know {nameOrCount(secretDogs, 'dog')}"
        text="A dog from outside the party has no card until you reveal it. The GM sheet has every dog."
        dog="tracking"
      >
        <button onclick={() => run('dog.edit', { ids: [...leftOut], revealed: true })}>
          Reveal to the players
        </button>
        <button onclick={() => (kind = 'gm-sheet')}>Show the GM sheet</button>
      </Empty>
    {:else if choice.picked === 'changed'}
      <Empty
        title="Every card is up to date"
        text="No dog in play has changed since its card was printed."
        dog="companion"
      />
    {:else}
      <Empty
        title="No dog is chosen"
        text="Pick a dog or a team from the list, or press All."
        dog="tracking"
      />
    {/if}
  </div>

  <div class="side">
    <div class="stack scroll options">
      {#if about[kind]}<p><em>{about[kind]}</em></p>{/if}
      {#if secretDogs.length}<p class="caution small">
          Left out, until revealed to the players: {listedNames(secretDogs, 4)}.
        </p>{/if}
      {#if kind === 'blank'}
        <NumberField
          label="How many cards"
          min={1}
          max={MOST_BLANKS}
          value={copies}
          onsave={(typed) => (copies = Math.min(MOST_BLANKS, Math.max(1, Math.round(typed))))}
        />
      {/if}
      <Options bind:kind />
    </div>
    <div class="stack go">
      {#if printing.busy && printing.progress}
        {const { done, total } = $derived(printing.progress)}
        <div class="row small">
          <span class="grow">{total ? `${figure(done)} of ${figure(total)} pages` : 'Getting ready…'}</span>
          <button class="small" onclick={() => ask('print.stop')}>Stop</button>
        </div>
        {#if total}
          <progress aria-label="Pages made" value={done} max={total}></progress>
        {:else}
          <progress aria-label="Getting ready"></progress>
        {/if}
      {:else if app.kind === 'browser'}
        <p class="muted small">For a file, pick “Save as PDF” in the browser’s dialog.</p>
      {/if}
      <div class="row wrap" aria-busy={printing.busy}>
        <button disabled={nothing || printing.busy} onclick={print}><Printer />Print…</button>
        <button class="primary grow" disabled={nothing || printing.busy} onclick={save}>
          <FileDown />Save as PDF
        </button>
      </div>
    </div>
  </div>
</div>

<style>
  .columns {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .columns > * {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .dogs {
    width: clamp(11rem, 20%, 20rem);
    border-right: 1px solid var(--line);
  }

  .desk {
    flex: 1;
    background: var(--sunk);
  }

  .side {
    width: 15.5rem;
    border-left: 1px solid var(--line);
  }

  .options {
    flex: 1;
    gap: var(--gap-3);
    padding: var(--gap-3);
  }

  .go {
    padding: var(--gap-3);
    border-top: 1px solid var(--line);
  }

  .go .primary {
    flex-basis: auto;
  }

  progress {
    width: 100%;
    accent-color: var(--accent-fill);
  }
</style>
