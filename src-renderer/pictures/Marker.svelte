<!-- A dog in a picture, or the icon that stands for whoever else runs. -->
<script lang="ts">
  import type { Figure } from '@houndmaster/rules/work/pictures';
  import Footprints from '@lucide/svelte/icons/footprints';
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Likeness from '../ui/Likeness.svelte';
  import type { PortraitOf } from './portrait-of';

  let { figure, portraitOf, note }: { figure: Figure; portraitOf: PortraitOf; note?: string } = $props();
  const { name, likeness } = $derived(figure);
</script>

<span class="marker">
  <span class="clip small">
    <b>{name}</b>
    {#if note}<span class="muted">{note}</span>{/if}
  </span>
  <span class={['shape', { dog: likeness }]}>
    {#if likeness}<Likeness
        build={likeness.build}
        portrait={portraitOf(likeness.portrait)}
      />{:else if figure.isGame}<PawPrint />{:else}<Footprints />{/if}
  </span>
</span>

<style>
  .marker {
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 100%;
  }

  .clip {
    max-width: 100%;
  }

  .shape {
    display: flex;
    align-items: end;
    height: 1em;
    font-size: var(--marker, 2.75rem);
  }

  .shape > :global(img) {
    width: 1em;
    height: 1em;
  }

  .shape > :global(.lucide) {
    width: 0.8em;
    height: 0.8em;
    stroke-width: 1.5;
  }

  .dog {
    color: var(--marker-ink, var(--accent));
  }
</style>
