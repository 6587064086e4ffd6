<script lang="ts">
  import { modal } from '../app/modal.svelte';
  import Erase from './Erase.svelte';
  import { perform } from '../app/actions.svelte';
  import { ask, run } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { notices } from '../app/notices.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import { oncePerClick } from '../ui/double-click';
  import Empty from '../ui/Empty.svelte';
  import TextField from '../ui/TextField.svelte';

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

  const bringBack = (id: string) => ask('campaign.setDeleted', { id, deleted: false });

  async function remove({ id, name }: { id: string; name: string }) {
    await ask('campaign.setDeleted', { id, deleted: true });
    if (deleted.some((entry) => entry.id === id))
      notices.tell(`“${name}” is deleted.`, { label: 'Bring it back', take: () => bringBack(id) });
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
            {#if entry.id === app.shelf?.openId}
              <TextField
                label="Campaign name"
                bare
                class="grow serif"
                value={campaign.info.name}
                onsave={(name) => run('campaign.rename', { name })}
              />
              <span class="badge alarm">open now</span>
            {:else}
              <span class="grow serif name">{entry.name}</span>
              <button onclick={() => enter(ask('campaign.open', entry.id))}>Open</button>
            {/if}
            <button onclick={oncePerClick(() => ask('campaign.duplicate', entry.id))}>Duplicate</button>
            <button onclick={() => remove(entry)}>Delete</button>
          </li>
        {/each}
      </ul>
    </Section>
    <Section title="Start another">
      <AddForm
        label="New campaign’s name"
        button="Create"
        onadd={(name) => enter(ask('campaign.create', { name }))}
      />
      <p>
        <button class="link" onclick={() => enter(ask('campaign.createSample'))}>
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
      <button class="primary" onclick={() => enter(ask('campaign.createSample'))}>
        Open the sample campaign
      </button>
      <button onclick={() => enter(ask('campaign.create', { name: 'My campaign' }))}>
        Start an empty campaign
      </button>
    </Empty>
  {/if}

  {#if deleted.length}
    <Section title="Deleted">
      <ul>
        {#each deleted as { id, name } (id)}
          <li class="row" aria-label={name}>
            <span class="grow serif name muted">{name}</span>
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

  .name {
    padding-left: var(--gap-2);
  }
</style>
