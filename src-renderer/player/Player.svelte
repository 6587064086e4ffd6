<script lang="ts">
  import type { Portraits } from '@houndmaster/rules/model/portraits';
  import { figure } from '@houndmaster/rules/words';
  import Ally from './Ally.svelte';

  import { PLAYER_CHANNEL } from '@houndmaster/rules/players/channel';
  import type { PlayerView } from '@houndmaster/rules/players/window';
  import { MediaQuery } from 'svelte/reactivity';
  import WorkView from '../pictures/WorkView.svelte';
  import Die from '../ui/Die.svelte';
  import Empty from '../ui/Empty.svelte';

  const LOST_AFTER_MS = 4000;

  let json = $state('null');
  const view = $derived(JSON.parse(json) as (PlayerView & { portraits: Portraits }) | null);

  let lost = $state(false);
  let silence: ReturnType<typeof setTimeout> | undefined;

  /** In a browser the GM's tab repeats the view, so a silence means that it has gone. */
  function hear({ data }: MessageEvent<string>) {
    [json, lost] = [data, false];
    clearTimeout(silence);
    silence = setTimeout(() => (lost = true), LOST_AFTER_MS);
  }

  if (window.houndmasterFeed) window.houndmasterFeed.listen((sent) => (json = sent));
  else new BroadcastChannel(PLAYER_CHANNEL).onmessage = hear;

  /** Enough for each cell to be about twice as wide as it is tall. */
  const columns = $derived(Math.max(1, Math.round(Math.sqrt((view?.allies.length ?? 1) * 0.65))));

  const dark = new MediaQuery('prefers-color-scheme: dark');
  $effect.pre(() => void (document.documentElement.dataset.theme = dark.current ? 'dark' : 'light'));
</script>

<main>
  {#if lost}<p class="caution lost" role="alert">
      This tab has lost touch with the GM’s tab, so what it shows may be out of date. The GM can press Player
      window to join them again.
    </p>{/if}
  {#if view}
    <header class="row">
      <h1 class="grow clip">{view.campaign}</h1>
      <p class="serif">
        {view.fight
          ? [`Round ${view.fight.round}`, view.fight.turnOrder].filter(Boolean).join(' · ')
          : [view.work?.name, view.date].filter(Boolean).join(' · ')}
      </p>
    </header>
    <section class="stack party" aria-label="The party">
      {#if view.work}<WorkView
          picture={view.work.picture}
          portraitOf={(key) => view.portraits[key ?? '']}
        />{/if}
      <ul class="grow allies" style:--columns={columns}>
        {#each view.allies as ally, index (index)}<Ally
            {ally}
            portrait={view.portraits[ally.likeness?.portrait ?? '']}
          />{:else}<li class="muted">The party is not here.</li>{/each}
      </ul>
      {#if view.moreAllies}<p class="muted">And {figure(view.moreAllies)} more.</p>{/if}
      {#if view.fight?.foes.length}
        <p class="row wrap foes">
          <b class="serif">Against them</b>
          {#each view.fight.foes as { name, count, remarks } (name)}
            <span>
              <b>{count > 1 ? `${figure(count)} ` : ''}{name}</b>
              {#if remarks.length}<span class="muted">({remarks.join(', ')})</span>{/if}
            </span>
          {/each}
        </p>
      {/if}
    </section>
    <section class="lines" role="log" aria-label="What has happened">
      {#each view.lines as { text, weight, dice }, index (index)}
        <p class={weight}>
          {text}
          {#each dice as die, place (place)}<Die roll={{ ...die, why: '' }} />{/each}
        </p>
      {/each}
    </section>
  {:else}
    <h1 class="unseen">Houndmaster</h1>
    <Empty title="Waiting for the GM" text="The party appears here once a campaign is open." dog="terrier" />
  {/if}
</main>

<style>
  :global(html) {
    font-size: max(16px, min(1.65vw, 2.95vh));
  }

  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--gap-3) var(--gap-5);
    height: 100vh;
    padding: var(--gap-3) var(--gap-5);
    overflow: hidden;
  }

  header,
  main > :global(.empty) {
    grid-column: 1 / -1;
  }

  header {
    border-bottom: 2px solid var(--accent);
  }

  header p {
    color: var(--accent);
    font-size: var(--text-large);
  }

  .party {
    min-height: 0;
  }

  .allies {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--gap-2);
    min-height: 0;
  }

  .foes {
    gap: 0 var(--gap-4);
    max-height: 30%;
    padding-top: var(--gap-1);
    overflow: hidden;
    border-top: 2px solid var(--accent);
  }

  .foes .serif,
  .fall {
    color: var(--accent);
  }

  .miss {
    color: var(--muted);
  }

  .lost {
    position: fixed;
    inset: auto 0 0;
    z-index: 1;
    text-align: center;
  }

  .lines {
    overflow: hidden;
    mask-image: linear-gradient(black 90%, transparent);
  }

  .lines p {
    padding-block: var(--gap-1);
    border-bottom: 1px solid var(--line);
  }

  .lines :global(.die) {
    margin-right: var(--gap-2);
  }

  .lines p:first-child {
    font-weight: 600;
  }
</style>
