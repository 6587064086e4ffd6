<script lang="ts">
  import { count, figure } from '@houndmaster/rules/words';
  import type { RequestOutput } from '../../src-main/bridge';
  import { act, ask } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { app } from '../app/state.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import Section from '../parts/Section.svelte';
  import Check from '../ui/Check.svelte';
  import { when } from './when';

  type Listing = RequestOutput<'backups.list'>;
  type Copy = Listing['copies'][number];

  const reasons: Record<Copy['reason'], string> = {
    recovery: 'Recovery copy',
    daily: 'Daily backup',
    manual: 'Made by you',
    import: 'Before an import',
    restore: 'Before a restore',
    migration: 'Before an upgrade',
  };

  let listing = $state.raw<Listing>();
  let everyCampaign = $state(!app.opening);
  const copies = $derived(
    listing?.copies.filter(({ campaignId }) => everyCampaign || campaignId === app.shelf?.openId) ?? [],
  );
  const second = $derived(app.copies?.second);
  const secondFolder = $derived(app.shelf?.secondFolder);

  let asked = 0;

  async function refresh(fresh: boolean) {
    const mine = ++asked;
    const answer = await ask('backups.list', { fresh });
    if (mine === asked) listing = answer;
  }

  async function restore({ place, file, time }: Copy, asCopy: boolean) {
    const restored = await act('backups.restore', { place, file, asCopy });
    const fate = restored?.replaced
      ? ' Earlier actions can no longer be undone. What it replaced is in the list, as “Before a restore”.'
      : ' It is a campaign of its own.';
    if (restored) notices.tell(`The backup of ${when(time)} is open.${fate}`);
  }

  $effect(() => {
    void app.copies;
    void refresh(!asked);
  });
</script>

<div class="toolbar">
  <h1>Backups</h1>
  <span class="grow"></span>
  {#if app.opening}<button class="primary" onclick={() => act('backups.make')}> Back up now </button>{/if}
</div>

{#if listing}
  {const { kept } = $derived(listing)}
  <div class="page stack scroll">
    <p>
      Each action is saved as you take it, and a recovery copy follows within two seconds. Houndmaster also
      keeps a backup from the end of each of the last {kept.days} days you played, one from each of the last {kept.months}
      months, the last {kept.others} made before an import or restore, and all that you make yourself.
      <span class="muted">They are in {listing.location}.</span>
    </p>

    <Section title="Second folder">
      {#if !listing.canUseSecondFolder}
        <p class="caution">
          A browser keeps these backups in its own storage, and clearing its site data removes them too.
          Export the campaign to a file after each game.
        </p>
      {:else}
        <div class="row wrap">
          <p class="grow">
            {secondFolder ??
              'Choose a USB stick or a synced folder, and every backup goes there too. Play goes on when it is unplugged.'}
          </p>
          <button onclick={() => act('backups.setSecondFolder', 'pick')}>Choose a folder…</button>
          {#if secondFolder}<button onclick={() => act('backups.setSecondFolder', 'none')}>
              Stop using it
            </button>{/if}
        </div>
        {#if second?.trouble === 'unreachable'}
          <p class="caution" role="status">
            That folder cannot be reached just now, and may be {count(second.behind, 'copy', 'copies')} behind.
            It catches up by itself once it is back.
          </p>
        {:else if second?.behind}
          <p class={second.trouble ? 'caution' : 'muted'} role="status">
            That folder is {count(second.behind, 'copy', 'copies')} behind, and is catching up. Leave it plugged
            in.
          </p>
        {:else if second}
          <p class="muted" role="status">It is up to date, for every campaign.</p>
        {/if}
      {/if}
    </Section>

    <Section title="Saved copies">
      {#snippet tools()}<Check label="Every campaign" bind:checked={everyCampaign} />{/snippet}
      {#if copies.length}
        <p class="muted small">
          Restore first backs up the campaign as it stands. It clears the Undo history.
        </p>
        <table>
          <thead>
            <tr>
              <th>When</th><th>Campaign</th><th>Game date</th><GmOnly><th>Dogs</th></GmOnly><th>Why</th><th>
                Where
              </th><th>
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {#each copies as copy (copy.place + copy.file)}
              <tr>
                <th scope="row">{when(copy.time)}</th>
                <td class="name">{copy.about?.name ?? copy.name}</td>
                <td>{copy.about?.date ?? '–'}</td>
                <GmOnly><td>{copy.about ? figure(copy.about.dogs) : '–'}</td></GmOnly>
                <td>{reasons[copy.reason]}</td>
                <td>{copy.place === 'second' ? 'Second folder' : 'This computer'}</td>
                <td>
                  <div class="row wrap">
                    <button class="small" onclick={() => restore(copy, false)}>Restore</button>
                    <button class="small" onclick={() => restore(copy, true)}> Open as a copy </button>
                  </div>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted">There are none yet. The first is made as soon as a campaign is.</p>
      {/if}
    </Section>
  </div>
{/if}

<style>
  .name {
    overflow-wrap: anywhere;
  }
</style>
