<script lang="ts">
  import type { Placed } from '@houndmaster/rules/print/imposition';
  import Calibration from './Calibration.svelte';
  import CardFace from './CardFace.svelte';
  import { cutMarks } from './cut-marks';
  import Drawing from './Drawing.svelte';
  import GmPage from './GmPage.svelte';
  import type { Face, Page } from './pages';
  import './paper.css';
  import RecordPage from './RecordPage.svelte';
  import ReferencePage from './ReferencePage.svelte';

  let { page }: { page: Page } = $props();
  const { size, title, date } = $derived(page);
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
        <CardFace face={placed.face} transform={transformOf(placed)} />
      {:else}
        <Calibration side={placed.face.side} transform={transformOf(placed)} />
      {/if}
    {/each}
  {:else}
    <div class="face" style={box}>
      {#if 'record' in page}
        <RecordPage record={page.record} {size} {date} />
      {:else}
        <div class="running">
          <span class="name">{title}</span>
          {#if 'blocks' in page}<span class="aside">{date} · page {page.number} of {page.of}</span>{/if}
        </div>
        {#if 'blocks' in page}
          <GmPage blocks={page.blocks} {size} />
        {:else}
          <ReferencePage chapters={page.chapters} />
        {/if}
      {/if}
    </div>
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

  .name {
    font-size: 22px;
    line-height: 28px;
  }
</style>
