<script lang="ts">
  import { openManual } from '../manual/actions';
  import { count } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import type { RequestOutput } from '../../src-main/bridge';
  import { perform } from '../app/actions.svelte';
  import { act, ask } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Empty from '../ui/Empty.svelte';
  import TextField from '../ui/TextField.svelte';
  import Erase from './Erase.svelte';
  import { bringBack, duplicate, remove, rename } from './shelf-acts';
  import { when } from './when';

  const all = $derived(app.shelf?.campaigns ?? []);
  const deleted = $derived(all.filter(({ deleted }) => deleted));
  const kept = $derived(all.filter(({ deleted }) => !deleted));

  async function enter(opening: Promise<unknown>): Promise<boolean> {
    const before = app.opening;
    await opening;
    const opened = app.opening !== before;
    if (opened) navigation.go('kennel');
    return opened;
  }

  // A campaign's recovery copy says how far it has got, which tells it from its duplicates.
  let copies = $state.raw<RequestOutput<'backups.list'>['copies']>([]);
  $effect(() => {
    void app.copies;
    void ask('backups.list', { fresh: !untrack(() => copies.length) }).then(
      (found) => found && (copies = found.copies),
    );
  });

  function about(id: string): string {
    const copy = copies.find(({ campaignId, reason }) => campaignId === id && reason === 'recovery');
    const dogs = copy?.about && !app.hideSecrets && count(copy.about.dogs, 'dog');
    return copy ? [copy.about?.date, dogs, `changed ${when(copy.time)}`].filter(Boolean).join(' · ') : '';
  }
</script>

<div class="toolbar">
  <h1>{all.length ? 'Campaigns' : 'Welcome to Houndmaster'}</h1>
  <span class="grow"></span>
  <button onclick={() => perform('file.import')}>Import a file…</button>
  {#if app.opening}<button onclick={() => perform('file.exportCampaign')}>Export this campaign…</button>{/if}
</div>

<div class="page stack scroll">
  {#if kept.length}
    <Section title="On this computer">
      {#snippet tools()}<span class="muted small">Type over a name to change it.</span>{/snippet}
      <ul>
        {#each kept as entry (entry.id)}
          <li class="row wrap" aria-label={entry.name}>
            <div class="grow stack title">
              <TextField
                label="Campaign name"
                bare
                class="quiet serif"
                value={entry.name}
                onsave={(name) => rename(entry, name)}
              />
              <span class="muted small name">{about(entry.id)}</span>
            </div>
            {#if entry.id === app.shelf?.openId}
              <em class="muted">open now</em>
            {:else}
              <button onclick={() => enter(act('campaign.open', entry.id))}>Open</button>
            {/if}
            <button onclick={() => duplicate(entry)}>Duplicate</button>
            <button onclick={() => remove(entry)}>Delete</button>
          </li>
        {/each}
      </ul>
    </Section>
    <Section title="Start another">
      <AddForm
        label="New campaign’s name"
        button="Create"
        onadd={(name) => enter(act('campaign.create', { name }))}
      />
      <p>
        <button class="link" onclick={() => enter(act('campaign.createSample'))}>
          Open a fresh sample campaign
        </button>
      </p>
    </Section>
  {:else}
    <Empty
      title="Roll them, train them, run their fights, print their cards"
      text="The sample has six dogs, their party, lessons under way and a night ambush ready to play. Everything is saved as you go, and anything can be undone."
      dog="shepherd"
    >
      <button class="primary" onclick={() => enter(act('campaign.createSample'))}>
        Open the sample campaign
      </button>
      <button onclick={() => enter(act('campaign.create', { name: 'My campaign' }))}>
        Start an empty campaign
      </button>
      <button onclick={() => openManual('first-game.md')}>Read “Your first game”</button>
    </Empty>
  {/if}

  {#if deleted.length}
    <Section title="Deleted">
      <ul>
        {#each deleted as entry (entry.id)}
          {const { id, name } = $derived(entry)}
          <li class="row" aria-label={name}>
            <span class="grow name muted">
              <span class="serif">{name}</span> <span class="small">{about(id)}</span>
            </span>
            <button onclick={() => bringBack(entry)}>Bring it back</button>
            <button onclick={() => modal.open(Erase, { id, name })}>Erase…</button>
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
</div>

<style>
  li {
    padding-block: var(--gap-2);
    border-bottom: 1px solid var(--line);
  }

  .title {
    gap: 0;
    min-width: 12rem;
  }

  .title .name {
    min-height: 1.35em;
  }

  .name {
    padding-left: var(--gap-2);
  }
</style>
