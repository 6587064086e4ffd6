<script lang="ts">
  import { lineText } from '@houndmaster/rules/encounter/log-text';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { count } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { JournalFeed } from '../app/journal-feed.svelte';
  import { notices } from '../app/notices.svelte';
  import { app } from '../app/state.svelte';
  import JournalLine from '../ui/JournalLine.svelte';
  import { copyText } from '../ui/copy-text';

  let { sceneId }: { sceneId: Id } = $props();
  const feed = new JournalFeed({ lines: 100, sceneId: untrack(() => sceneId) });
  const lines = $derived(
    feed.pages
      .flatMap(({ action, entries }) => entries.map((entry, line) => ({ entry, action, line })).reverse())
      .filter(({ entry }) => !entry.secret || !app.hideSecrets),
  );

  /** The feed leaves out lines of no scene, such as a broken rule's, but overruling counts them. */
  function placeOf({ entry, action, line }: (typeof lines)[number]) {
    const whole = app.lastPage?.action === action ? app.lastPage.entries.indexOf(entry) : -1;
    return { entry, action, line: whole < 0 ? line : whole };
  }

  async function copy() {
    while (feed.more) await feed.loadMore();
    const copied = copyText(
      lines
        .map(({ entry }) => lineText(entry))
        .reverse()
        .join('\n'),
    );
    if (copied) notices.tell(`Copied ${count(lines.length, 'line')} of the log.`);
  }
</script>

<header class="row">
  <h2 class="grow">Log</h2>
  {#if feed.more}<button class="small" onclick={feed.loadMore}>Older lines</button>{/if}
  <button class="small" disabled={!lines.length} onclick={copy}>Copy as text</button>
</header>
{#if lines.length}
  <div class="grow list">
    <VList
      data={lines}
      getKey={(_, index) => index}
      bufferSize={40}
      tabindex={0}
      role="log"
      aria-label="Log lines"
    >
      {#snippet children(place)}<div class="entry"><JournalLine {...placeOf(place)} /></div>{/snippet}
    </VList>
  </div>
{:else}
  <p class="muted">
    Each roll is written here, with its rule. Click a die of the last action to overrule it.
  </p>
{/if}

<style>
  header,
  p,
  .entry {
    padding: var(--gap-1) var(--gap-3);
  }

  header,
  .entry {
    border-bottom: 1px solid var(--line);
  }

  .list {
    min-height: 0;
  }
</style>
