<script lang="ts">
  import { count, figure } from '@houndmaster/rules/words';
  import type { ChasePicture } from '@houndmaster/rules/work/pictures';
  import Marker from './Marker.svelte';
  import type { PortraitOf } from './portrait-of';

  let { picture, portraitOf }: { picture: ChasePicture; portraitOf: PortraitOf } = $props();
  const { pursuer, fleeing, gaps, escapeGap, rounds } = $derived(picture);
  const gap = $derived(gaps.at(-1) ?? 0);
  const share = (yards: number) => `${Math.min(100, (yards / escapeGap) * 100)}%`;
</script>

<div class="chase" role="group" aria-label="The chase">
  <span class="runner"><Marker figure={pursuer} {portraitOf} /></span>
  <div class="course">
    <span class="runner ahead" style:left={share(gap)}><Marker figure={fleeing} {portraitOf} /></span>
    <span class="gap" style:width={share(gap)}></span>
    {#each gaps.slice(0, -1) as earlier, round (round)}<span class="tick" style:left={share(earlier)}
      ></span>{/each}
  </div>
  <p class="row">
    <b class="serif grow">{gap ? `${count(gap, 'yard')} apart` : 'Caught'}</b>
    <span class="muted small">
      {gaps.length - 1} of {count(Math.max(rounds, gaps.length - 1), 'round')} run. They escape at {figure(
        escapeGap,
      )} yards.
    </span>
  </p>
</div>

<style>
  .chase {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr) 5.5rem;
    gap: var(--gap-1) 0;
  }

  .runner {
    display: flex;
    justify-content: center;
    width: 5.5rem;
    padding-bottom: 0.5rem;
  }

  .course {
    position: relative;
    border-right: 2px dashed var(--edge);
    border-bottom: 2px solid var(--edge);
  }

  .ahead,
  .gap,
  .tick {
    position: absolute;
    bottom: 0;
  }

  .gap {
    bottom: -4px;
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
  }

  .tick {
    width: 2px;
    height: 0.6rem;
    background: var(--edge);
  }

  p {
    grid-column: 2 / -1;
  }

  .serif {
    color: var(--accent);
    font-size: var(--text-large);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: no-preference) {
    .ahead,
    .gap {
      transition:
        left 0.3s,
        width 0.3s;
    }
  }
</style>
