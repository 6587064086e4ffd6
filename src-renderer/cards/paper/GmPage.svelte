<script lang="ts">
  import type { Size } from '@houndmaster/rules/print/imposition';
  import Drawing from './Drawing.svelte';
  import { GM_SHEET, type GmBlock } from './full-pages';
  import { Ink } from './ink';
  import Lines from './Lines.svelte';
  import { LINE_HEIGHT } from './measure-text';
  import OrderLabels from './OrderLabels.svelte';

  let { blocks, size }: { blocks: GmBlock[]; size: Size } = $props();

  const { left, top, margin, ordersWidth, headLines } = GM_SHEET;
  const ordersLeft = $derived(size.width - left - ordersWidth);
  const topOf = (block: GmBlock, line = 0) => top + (block.at + line) * LINE_HEIGHT;

  const ink = $derived.by(() => {
    const ink = new Ink();
    for (const block of blocks) {
      const { card, wounds } = block.dossier;
      ink.line('hairline', left, topOf(block, headLines) - 2, size.width - 2 * left);
      if (block.continued) continue;
      ink.tickBoxes(ordersLeft, topOf(block, 1), ordersWidth, card.hp, wounds);
      ink.orders(ordersLeft, topOf(block, headLines), card.orders);
    }
    return ink;
  });
</script>

<Drawing {ink} {...size} />
{#each blocks as block (block.at)}
  <div class="heading" style="left:{left}px;top:{topOf(block) - 4}px">
    <span class="name" style="font-size:{block.name.size}px">{block.name.text}</span>
    <span class="aside">{block.continued ? 'continued' : block.kind}</span>
  </div>
  <Lines lines={block.lines} {left} top={topOf(block, headLines)} {margin} />
  {#if !block.continued}<OrderLabels
      orders={block.dossier.card.orders}
      left={ordersLeft}
      top={topOf(block, headLines)}
    />{/if}
{/each}

<style>
  .heading {
    display: flex;
    align-items: end;
    gap: 10px;
    height: 32px;
  }

  .name {
    line-height: 1;
  }
</style>
