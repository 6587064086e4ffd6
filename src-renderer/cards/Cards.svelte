<script lang="ts" module>
  /** Kept while the GM visits other screens of the same campaign. */
  let left: { opening: number; picked: Choice['picked'] } | undefined;
</script>

<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import { isOfDogs, MOST_BLANKS, printoutNames, type PrintoutKind } from '@houndmaster/rules/print/printout';
  import { figure, listedNames, nameOrCount } from '@houndmaster/rules/words';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Images from '@lucide/svelte/icons/images';
  import Printer from '@lucide/svelte/icons/printer';
  import { offerActions } from '../app/actions.svelte';
  import { ask, run } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Empty from '../ui/Empty.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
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

  let wanted = $state<PrintoutKind>('cards');
  let copies = $state(4);
  let subjectId = $state<Id>();

  /** What a printout that is not of dogs can be of. It has no tab while there is none. */
  const subjects: Partial<Record<PrintoutKind, { id: Id; name: string }[]>> = $derived({
    scene: app.hideSecrets ? [] : [...campaign.scenes.values()],
    prices: [...campaign.markets.values()].filter(({ stock }) => stock.length),
  });
  const tabs = $derived(
    (Object.entries(printoutNames) as [PrintoutKind, string][]).filter(
      ([kind]) => subjects[kind]?.length !== 0,
    ),
  );
  const kind = $derived(subjects[wanted]?.length === 0 ? 'cards' : wanted);
  const subject = $derived(subjects[kind]?.find(({ id }) => id === subjectId) ?? subjects[kind]?.at(-1));

  const ofDogs = $derived(isOfDogs(kind));
  /** Those of the chosen dogs that cannot go on a player's paper. */
  const secretDogs = $derived(
    ofDogs && kind !== 'gm-sheet' ? choice.dogs.filter((dog) => !isKnownDog(campaign, dog)) : [],
  );
  const leftOut = $derived(new Set(secretDogs.map(({ id }) => id)));
  const job = $derived({
    kind,
    ids: ofDogs ? choice.ids.filter((id) => !leftOut.has(id)) : subject ? [subject.id] : [],
    copies,
  });
  const nothing = $derived(ofDogs && !job.ids.length);

  const about: Record<PrintoutKind, string> = $derived({
    cards: '',
    blank: '',
    'gm-sheet': app.hideSecrets
      ? 'Secrets are hidden, so this sheet leaves them out.'
      : 'All that you need to run these dogs from paper. It holds their secrets.',
    record: 'A dog’s story for its player to keep, from its public memories and the journal.',
    scene: 'Everyone’s figures and hit points, for playing the fight with no laptop. It holds secrets.',
    prices: 'What the seller shows the players. It has none of the dogs’ flaws.',
    reference: 'The rules that come up at the table, with your house rules.',
    calibration:
      'Print this on both sides, on the paper that you use for cards. Its back says how to read it.',
  });

  $effect.pre(() => {
    const { toPrint } = navigation;
    if (!toPrint) return;
    wanted = toPrint.kind;
    if (isOfDogs(toPrint.kind)) choice.picked = toPrint.ids;
    else [subjectId] = toPrint.ids;
    navigation.toPrint = undefined;
  });

  if (app.kind === 'desktop') void ask('print.warmUp');

  const save = () => nothing || printing.save(job);
  const print = () => nothing || printing.print(job);
  const saveImages = () => nothing || kind !== 'cards' || printing.saveImages(job.ids);

  offerActions('Cards', [
    { id: 'cards.save', label: 'Save as PDF', keys: ['Mod+S'], run: save },
    { id: 'cards.print', label: 'Print', keys: ['Mod+P'], run: print },
    { id: 'cards.images', label: 'Save cards and tokens as pictures', run: saveImages },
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
  <Tabs label="What to print" bind:value={() => kind, (chosen) => (wanted = chosen)} {tabs} />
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
        <button onclick={() => (wanted = 'blank')}>Show blank cards</button>
      </Empty>
    {:else if secretDogs.length && typeof choice.picked !== 'string'}
      <Empty
        title="The players do not know {nameOrCount(secretDogs, 'dog')}"
        text="A dog from outside the party has no card until you reveal it. The GM sheet has every dog."
        dog="bloodhound"
      >
        <button onclick={() => run('dog.edit', { ids: [...leftOut], revealed: true })}>
          Reveal to the players
        </button>
        <button onclick={() => (wanted = 'gm-sheet')}>Show the GM sheet</button>
      </Empty>
    {:else if choice.picked === 'changed'}
      <Empty
        title="Every card is up to date"
        text="No dog in play has changed since its card was printed."
        dog="terrier"
      />
    {:else}
      <Empty
        title="No dog is chosen"
        text="Pick a dog or a team from the list, or press All."
        dog="bloodhound"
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
      {#if subject}
        <Select
          label={kind === 'scene' ? 'Scene' : 'Market'}
          value={subject.id}
          options={subjects[kind]?.map(({ id, name }) => [id, name] as const) ?? []}
          onsave={(id) => (subjectId = id)}
        />
      {/if}
      <Options {kind} oncalibrate={() => (wanted = 'calibration')} />
    </div>
    <div class="stack go">
      {#if printing.busy && printing.progress}
        {const { done, total } = $derived(printing.progress)}
        <div class="row small">
          <span class="grow">
            {total ? `${figure(done)} of ${figure(total)} ${printing.unit}` : 'Getting ready…'}
          </span>
          <button class="small" onclick={() => printing.stop()}>Stop</button>
        </div>
        {#if total}
          <progress aria-label="Work done" value={done} max={total}></progress>
        {:else}
          <progress aria-label="Getting ready"></progress>
        {/if}
      {:else if app.kind === 'browser'}
        <p class="muted small">For a file, pick “Save as PDF” in the browser’s dialog.</p>
      {/if}
      {#if kind === 'cards'}
        <button
          disabled={nothing || printing.busy}
          title="A PNG of each face, and a round token, for a phone or a virtual tabletop"
          onclick={saveImages}
        >
          <Images />Save as pictures
        </button>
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
