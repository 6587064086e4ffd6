<script lang="ts">
  import { groundNames } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised, count } from '@houndmaster/rules/words';
  import type { TrailPicture } from '@houndmaster/rules/work/pictures';
  import Flag from '@lucide/svelte/icons/flag';
  import House from '@lucide/svelte/icons/house';
  import Mountain from '@lucide/svelte/icons/mountain';
  import Sprout from '@lucide/svelte/icons/sprout';
  import Trees from '@lucide/svelte/icons/trees';
  import Waves from '@lucide/svelte/icons/waves';
  import type { Snippet } from 'svelte';
  import Marker from './Marker.svelte';
  import type { PortraitOf } from './portrait-of';

  interface Props {
    picture: TrailPicture;
    portraitOf: PortraitOf;
    /** False for the players, who are given no legs beyond the dog. */
    isWhole: boolean;
    /** In place of a leg's ground and hours. */
    caption?: Snippet<[index: number]>;
  }

  let { picture, portraitOf, isWhole, caption }: Props = $props();
  const { lead, quarry, legs, at, fails, outcome } = $derived(picture);
  const isAtEnd = $derived(outcome === 'found' || outcome === 'late');
  /** The players' window has room for the last few legs only. */
  const first = $derived(isWhole ? 0 : Math.max(0, legs.length - 4));
  const icons = { plain: Sprout, damp: Trees, rock: Mountain, town: House, water: Waves };
</script>

{#snippet dog(isHere: boolean)}
  <span class="walker">
    {#if isHere && lead.name}
      <Marker figure={lead} {portraitOf} note={outcome === 'lost' ? 'lost it' : fails ? 'casting' : ''} />
    {/if}
  </span>
{/snippet}

<ol aria-label="The trail">
  {#each legs.slice(first) as { ground, hours }, place (first + place)}
    {const index = $derived(first + place)}
    {const Icon = $derived(icons[ground])}
    <li class={{ behind: index < at }} aria-current={index === at ? 'step' : undefined}>
      {@render dog(index === at)}
      <svg class="path" viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 6Q25-2 50 6T100 6" />
      </svg>
      <span class={['ground', ground]}><Icon /><Icon /><Icon /></span>
      {#if caption}{@render caption(index)}{:else}
        <span class="small">
          {capitalised(groundNames[ground])}{isWhole ? `, ${count(hours, 'hour')}` : ''}
        </span>
      {/if}
    </li>
  {/each}
  <li class="end">
    {@render dog(isAtEnd)}
    <span class="flag serif">
      {#if isWhole || isAtEnd}<Flag />{:else}?{/if}
    </span>
    <span class="small quarry">{capitalised(quarry)}</span>
  </li>
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-2) 0;
  }

  li {
    display: flex;
    flex: 1 1 6.25rem;
    flex-direction: column;
    align-items: center;
    gap: 0.125rem;
    min-width: 0;
    text-align: center;
  }

  .walker {
    display: flex;
    align-items: end;
    align-self: start;
    max-width: 100%;
    height: 3.9rem;
  }

  .path {
    width: 100%;
    height: 0.75rem;
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 2 7;
    stroke-linecap: round;
    stroke-width: 3;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .behind .path {
    stroke: var(--accent);
    stroke-dasharray: none;
  }

  .ground {
    display: flex;
    justify-content: space-evenly;
    align-self: stretch;
    margin-inline: 1px;
    padding: var(--gap-1);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tint) 22%, var(--paper));
    color: color-mix(in srgb, var(--tint) 65%, var(--ink));
    font-size: 1.25rem;
  }

  .plain {
    --tint: #a39334;
  }

  .damp {
    --tint: #47803f;
  }

  .rock {
    --tint: #847a70;
  }

  .town {
    --tint: #b0623c;
  }

  .water {
    --tint: #3f7fa8;
  }

  .end {
    flex: 0 1 5.5rem;
  }

  .end .walker {
    align-self: center;
  }

  .flag {
    display: flex;
    align-items: center;
    height: 2.7rem;
    color: var(--accent);
    font-size: 1.75rem;
  }

  .quarry {
    max-height: 2.7em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
