<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Entry } from '@houndmaster/rules/model/journal';
  import { lineText } from '@houndmaster/rules/reference/line-text';
  import { count } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { JournalFeed } from '../app/journal-feed.svelte';
  import { notices } from '../app/notices.svelte';
  import { copyText } from '../parts/copy-text';
  import JournalLine from '../parts/JournalLine.svelte';

  /** An action with more lines than this shows only its last until it is opened. */
  const MOST_UNFOLDED = 60;

  let { sceneId }: { sceneId: Id } = $props();
  let unfolded = $state.raw<number[]>([]);
  const feed = new JournalFeed({ lines: 100, sceneId: untrack(() => sceneId) });

  const lines = $derived(
    feed.pages.flatMap(({ action, entries, places }) => {
      const told = [...entries.keys()].filter((at) => entries[at]?.weight !== 'record');
      const isLong = told.length > MOST_UNFOLDED;
      return (isLong && !unfolded.includes(action) ? told.slice(-1) : told).toReversed().map((at, back) => ({
        entry: entries[at] as Entry,
        action,
        line: places[at],
        folds: isLong && !back ? told.length - 1 : 0,
      }));
    }),
  );

  const fold = (action: number) =>
    (unfolded = unfolded.includes(action)
      ? unfolded.filter((other) => other !== action)
      : [...unfolded, action]);

  async function copy() {
    while (feed.more) await feed.loadMore();
    const texts = feed.pages.toReversed().flatMap(({ entries }) => entries.map(lineText));
    if (copyText(texts.join('\n'))) notices.tell(`Copied ${count(texts.length, 'line')} of the log.`);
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
      getKey={({ action, line }) => `${action} ${line}`}
      bufferSize={40}
      tabindex={0}
      role="log"
      aria-label="Log lines"
    >
      {#snippet children({ entry, action, line, folds })}
        <div class={['entry', entry.weight]}>
          <JournalLine {entry} {action} {line} brief />
          {#if folds}
            <button class="link" aria-expanded={unfolded.includes(action)} onclick={() => fold(action)}>
              {unfolded.includes(action) ? 'Fold' : 'Show'} the other {count(folds, 'line')}
            </button>
          {/if}
        </div>
      {/snippet}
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

  .miss {
    padding-block: 0;
    color: var(--muted);
    font-size: var(--text-small);
  }

  .hit,
  .fall {
    font-weight: 600;
  }

  .fall {
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
  }
</style>
