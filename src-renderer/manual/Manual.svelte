<script lang="ts" module>
  // The manual covers the app, so a GM who is following its steps closes it often, and must not lose the place.
  let left = { place: 'first-game.md', top: 0 };
</script>

<script lang="ts">
  import Dialog from '../parts/Dialog.svelte';
  import { pages } from './pages';

  let { place }: { place?: string } = $props();
  // A new object each time, so that asking again for the same heading scrolls back to it.
  let wanted: { place: string; top?: number } = $derived(place ? { place } : left);
  const page = $derived(pages.find(({ file }) => wanted.place.startsWith(file)));

  function follow({ target }: MouseEvent) {
    const link = (target as Element).closest<HTMLButtonElement>('button[value]');
    if (link) wanted = { place: link.value };
  }

  function land(article: HTMLElement) {
    const { place, top } = wanted;
    const section = article.querySelector<HTMLElement>(`[data-place="${place}"]`);
    const scroll = () => (article.scrollTop = top ?? section?.offsetTop ?? 0);
    // A closed dialog has no height, and reports the top.
    const remember = () => article.clientHeight && (left = { place, top: article.scrollTop });
    // The dialog has no layout until it has opened.
    const frame = requestAnimationFrame(() => {
      scroll();
      remember();
      article.focus();
    });
    const listeners = new AbortController();
    const { signal } = listeners;
    // Each picture that arrives pushes down the text under it.
    article.addEventListener('load', scroll, { capture: true, signal });
    article.addEventListener('scroll', remember, { signal });
    return () => {
      cancelAnimationFrame(frame);
      listeners.abort();
    };
  }
</script>

<Dialog title="Manual" width={76}>
  <div class="manual" role="presentation" onclick={follow}>
    <nav class="scroll" aria-label="Contents">
      {#each pages as { file, title, sections } (file)}
        {const open = $derived(file === page?.file)}
        <button type="button" class="quiet serif" value={file} aria-current={open && 'page'}>{title}</button>
        {#each open ? sections.slice(1) : [] as { place, title } (place)}
          <button type="button" class="quiet small" value={place}>{title}</button>
        {/each}
      {/each}
    </nav>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article class="scroll" tabindex="0" aria-label={page?.title} {@attach land}>
      {#each page?.sections ?? [] as { place, html } (place)}
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- It is our own text, bundled with the app. -->
        <section data-place={place}>{@html html}</section>
      {/each}
    </article>
  </div>
</Dialog>

<style>
  .manual {
    display: grid;
    grid-template: minmax(0, 1fr) / min(15rem, 26%) minmax(0, 1fr);
    gap: var(--gap-3);
    height: calc(90vh - 6rem);
  }

  nav button {
    display: block;
    width: 100%;
    text-align: start;
  }

  nav .small {
    padding-left: var(--gap-5);
  }

  nav [aria-current='page'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  article {
    padding: 0 var(--gap-5) var(--gap-5);
    border: 1px solid var(--line);
    background: var(--raised);
    line-height: 1.45;
  }

  article:focus-visible {
    outline: 1px solid var(--edge);
  }

  section {
    padding-top: var(--gap-4);
  }

  section :global {
    > * + * {
      margin-top: var(--gap-2);
    }

    h3 {
      font-size: var(--text-title);
    }

    h4 {
      font-size: var(--text-large);
    }

    h5 {
      font: 700 1.0625rem var(--serif);
    }

    ul,
    ol {
      padding-left: var(--gap-5);
      list-style: revert;
    }

    code {
      font-size: var(--text-small);
      overflow-wrap: anywhere;
    }

    pre {
      padding: var(--gap-2);
      background: var(--sunk);
      white-space: pre-wrap;
    }

    img {
      display: block;
      max-width: 100%;
      border: 1px solid var(--line);
    }
  }
</style>
