<script lang="ts">
  import type { RequestOutput } from '../../src-main/bridge';
  import { ask } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { app } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';
  import Check from '../ui/Check.svelte';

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
  const secondFolder = $derived(app.shelf?.secondFolder);
  const when = (time: number) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

  async function refresh(after?: Promise<unknown>) {
    await after;
    listing = await ask('backups.list');
  }

  async function restore({ place, file, time }: Copy, asCopy: boolean) {
    const before = app.opening;
    await ask('backups.restore', { place, file, asCopy });
    if (app.opening !== before)
      notices.tell(
        `The backup of ${when(time)} is open.${asCopy ? '' : ' What it replaced is in the list, as “Before a restore”.'}`,
      );
  }

  void refresh();
</script>

<div class="toolbar">
  <h1>Backups</h1>
  <span class="grow"></span>
  {#if app.opening}<button class="primary" onclick={() => refresh(ask('backups.make'))}>
      Back up now
    </button>{/if}
</div>

{#if listing}
  {const { kept } = $derived(listing)}
  <div class="page stack scroll">
    <p>
      Each action is saved as you take it, and a recovery copy follows within two seconds. Houndmaster also
      keeps a backup from each of the last {kept.days} days you played, one from each of the last {kept.months}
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
          <button onclick={() => refresh(ask('backups.setSecondFolder', 'pick'))}>Choose a folder…</button>
          {#if secondFolder}<button onclick={() => refresh(ask('backups.setSecondFolder', 'none'))}>
              Stop using it
            </button>{/if}
        </div>
        {#if listing.secondProblem}
          <p class="caution">
            That folder cannot be reached just now. Copies start again with the first change after it is back.
          </p>
        {/if}
      {/if}
    </Section>

    <Section title="Saved copies">
      {#snippet tools()}<Check label="Every campaign" bind:checked={everyCampaign} />{/snippet}
      {#if copies.length}
        <table>
          <thead>
            <tr>
              <th>When</th><th>Campaign</th><th>Why</th><th>Where</th><th>
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {#each copies as copy (copy.place + copy.file)}
              <tr>
                <th scope="row">{when(copy.time)}</th>
                <td>{copy.name}</td>
                <td>{reasons[copy.reason]}</td>
                <td>{copy.place === 'second' ? 'Second folder' : 'This computer'}</td>
                <td>
                  <div class="row wrap">
                    <button class="small" onclick={() => restore(copy, false)}>Restore</button>
                    <button class="small" onclick={() => restore(copy, true)}>Open as a copy</button>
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
