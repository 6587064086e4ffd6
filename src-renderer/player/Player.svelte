<script lang="ts">
  import { PLAYER_CHANNEL } from '@houndmaster/rules/players/channel';
  import type { PlayerView } from '@houndmaster/rules/players/window';
  import { count } from '@houndmaster/rules/words';
  import { MediaQuery } from 'svelte/reactivity';
  import Die from '../ui/Die.svelte';
  import Empty from '../ui/Empty.svelte';
  import PlayerDog from './PlayerDog.svelte';

  let json = $state('null');
  const view = $derived(JSON.parse(json) as PlayerView | null);

  if (window.houndmasterFeed) window.houndmasterFeed.listen((sent) => (json = sent));
  else new BroadcastChannel(PLAYER_CHANNEL).onmessage = ({ data }: MessageEvent<string>) => (json = data);

  function foesText({ name, count, distant }: NonNullable<PlayerView['fight']>['foes'][number]): string {
    const remarks = [count > 1 && count, distant && 'out of reach'].filter(Boolean).join(', ');
    return remarks ? `${name} (${remarks})` : name;
  }

  const dark = new MediaQuery('prefers-color-scheme: dark');
  $effect.pre(() => void (document.documentElement.dataset.theme = dark.current ? 'dark' : 'light'));
</script>

<main>
  {#if view}
    <header class="row">
      <h1 class="grow clip">{view.campaign}</h1>
      <p class="serif">
        {view.fight
          ? [`Round ${view.fight.round}`, view.fight.turnOrder].filter(Boolean).join(' · ')
          : view.date}
      </p>
    </header>
    <section class="stack" aria-label="The party’s dogs">
      <ul class={['dogs', { many: view.dogs.length > 6 }]}>
        {#each view.dogs as dog, index (index)}<PlayerDog {dog} />{:else}<li class="muted">
            The party has no dogs here.
          </li>{/each}
      </ul>
      {#if view.moreDogs}<p class="muted">And {count(view.moreDogs, 'more dog')}.</p>{/if}
      {#if view.fight?.foes.length}
        <p>
          <b>Against them:</b>
          {view.fight.foes.map(foesText).join(', ')}
        </p>
      {/if}
    </section>
    <section class="lines" role="log" aria-label="What has happened">
      {#each view.lines as { text, dice }, index (index)}
        <p>
          {text}
          {#each dice as die, place (place)}<Die roll={{ ...die, why: '' }} />{/each}
        </p>
      {/each}
    </section>
  {:else}
    <h1 class="unseen">Houndmaster</h1>
    <Empty
      title="Waiting for the GM"
      text="The party’s dogs appear here once a campaign is open."
      dog="companion"
    />
  {/if}
</main>

<style>
  :global(html) {
    font-size: max(16px, min(1.65vw, 2.95vh));
  }

  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 3fr);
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

  .dogs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--gap-2);
  }

  .many {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 0.75rem;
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
