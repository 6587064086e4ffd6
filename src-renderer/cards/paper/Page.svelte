<script lang="ts">
  import type { Placed } from '@houndmaster/rules/print/imposition';
  import Calibration from './Calibration.svelte';
  import { cardPlate } from './card-plate';
  import { cutMarks } from './cut-marks';
  import Drawing from './Drawing.svelte';
  import { FACE } from './faces';
  import type { Face, Page } from './pages';
  import './paper.css';
  import PlateView from './PlateView.svelte';
  import ReferencePage from './ReferencePage.svelte';

  let { page }: { page: Page } = $props();
  const { size, title, date, portraits } = $derived(page);
  const box = $derived(`width:${size.width}px;height:${size.height}px`);

  /** Only a transform puts a face at a fraction of a pixel. */
  const transformOf = ({ x, y, upsideDown }: Placed<Face>) =>
    x || y || upsideDown ? `translate(${x}pt,${y}pt)${upsideDown ? ' rotate(180deg)' : ''}` : 'none';
</script>

<div class="paper" style={box}>
  {#if 'side' in page}
    {#if page.side.marks}<div class="face" style={box}>
        <Drawing ink={cutMarks(page.side.marks)} {...size} />
      </div>{/if}
    {#each page.side.faces as placed, index (index)}
      {#if 'card' in placed.face}
        <PlateView
          label="{placed.face.card.name}, {placed.face.side}"
          plate={cardPlate(placed.face)}
          {portraits}
          width={FACE.width}
          height={FACE.height}
          transform={transformOf(placed)}
        />
      {:else}
        <Calibration side={placed.face.side} transform={transformOf(placed)} />
      {/if}
    {/each}
  {:else}
    {#if 'chapters' in page || page.number}
      <div class="face" style={box}>
        <div class="running">
          <span class="name">{title}</span>
          {#if 'plate' in page}<span class="aside">{date} · page {page.number} of {page.of}</span>{/if}
        </div>
        {#if 'chapters' in page}<ReferencePage chapters={page.chapters} />{/if}
      </div>
    {/if}
    {#if 'plate' in page}<PlateView plate={page.plate} {portraits} {...size} />{/if}
  {/if}
</div>

<style>
  .running {
    top: 40px;
    right: 44px;
    left: 44px;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 3px double;
  }

  .aside {
    font-size: 13px;
  }

  .name {
    font-size: 22px;
    line-height: 28px;
  }
</style>
