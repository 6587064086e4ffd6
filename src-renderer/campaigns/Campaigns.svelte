<script lang="ts">
  import { count } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import type { RequestOutput, Shelf } from '../../src-main/bridge';
  import { perform } from '../app/actions.svelte';
  import { act, ask, run, undo } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { notices } from '../app/notices.svelte';
  import { shelfStep } from '../app/shelf-step.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Empty from '../ui/Empty.svelte';
  import TextField from '../ui/TextField.svelte';
  import Erase from './Erase.svelte';
  import { when } from './when';

  type Entry = Shelf['campaigns'][number];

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

  const bringBack = (id: string) => act('campaign.setDeleted', { id, deleted: false });

  async function remove({ id, name }: Entry) {
    const wasOpen = id === app.shelf?.openId;
    await act('campaign.setDeleted', { id, deleted: true });
    // Closing the campaign draws this screen afresh, so its own lists may be stale.
    if (!app.shelf?.campaigns.some((entry) => entry.id === id && entry.deleted)) return;
    async function takeBack() {
      await bringBack(id);
      if (wasOpen) await act('campaign.open', id);
    }
    shelfStep.current = { label: `Delete ${name}`, takeBack };
    notices.tell(`“${name}” is deleted.`, { label: 'Bring it back', take: undo });
  }

  async function rename({ id, name: before }: Entry, name: string) {
    shelfStep.forget();
    await act('campaign.rename', { id, name });
    if (id !== app.shelf?.openId && !kept.some((entry) => entry.id === id && entry.name === before))
      shelfStep.current = {
        label: `Rename ${before}`,
        takeBack: () => act('campaign.rename', { id, name: before }),
      };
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
              <span class="badge alarm">open now</span>
            {:else}
              <button onclick={() => enter(act('campaign.open', entry.id))}>Open</button>
            {/if}
            <button onclick={() => act('campaign.duplicate', entry.id)}>Duplicate</button>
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
      dog="working"
    >
      <button class="primary" onclick={() => enter(act('campaign.createSample'))}>
        Open the sample campaign
      </button>
      <button onclick={() => enter(act('campaign.create', { name: 'My campaign' }))}>
        Start an empty campaign
      </button>
    </Empty>
  {/if}

  {#if deleted.length}
    <Section title="Deleted">
      <ul>
        {#each deleted as { id, name } (id)}
          <li class="row" aria-label={name}>
            <span class="grow name muted">
              <span class="serif">{name}</span> <span class="small">{about(id)}</span>
            </span>
            <button onclick={() => bringBack(id)}>Bring it back</button>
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
