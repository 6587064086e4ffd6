<script lang="ts">
  import { facesText } from '@houndmaster/rules/views/card-orders';
  import type { Size } from '@houndmaster/rules/views/imposition';
  import Drawing from './Drawing.svelte';
  import { DICE_WIDTH, Ink } from './ink';
  import { GM_SHEET, type GmBlock } from './leaves';
  import Lines from './Lines.svelte';
  import { LINE_HEIGHT } from './type';

  let { blocks, size }: { blocks: GmBlock[]; size: Size } = $props();

  const { left, top, margin, ordersWidth, headLines } = GM_SHEET;
  const ordersLeft = $derived(size.width - left - ordersWidth);
  const diceLeft = $derived(ordersLeft + 50);
  const topOf = (block: GmBlock, line = 0) => top + (block.at + line) * LINE_HEIGHT;

  const ink = $derived.by(() => {
    const ink = new Ink();
    for (const block of blocks) {
      const { card, wounds } = block.dossier;
      ink.line('hairline', left, topOf(block, headLines) - 2, size.width - 2 * left);
      if (block.continued) continue;
      ink.tickBoxes(ordersLeft, topOf(block, 1), ordersWidth, card.hp, wounds);
      for (const [row, { faces }] of card.orders.rows.entries())
        if (faces) ink.dice(diceLeft, topOf(block, headLines + row + 1.5), faces);
    }
    return ink;
  });
</script>

<Drawing {ink} {...size} />
{#each blocks as block (block.at)}
  {const { orders } = $derived(block.dossier.card)}
  <div class="heading" style="left:{left}px;top:{topOf(block) - 4}px">
    <span class="name" style="font-size:{block.name.size}px">{block.name.text}</span>
    <span class="aside">{block.continued ? 'continued' : block.kind}</span>
  </div>
  <Lines lines={block.lines} {left} top={topOf(block, headLines)} {margin} />
  {#if !block.continued}
    <div class="aside" style="left:{ordersLeft}px;top:{topOf(block, headLines)}px">{orders.heading}</div>
    {#if orders.warning}
      <b
        style="left:{ordersLeft}px;top:{topOf(
          block,
          headLines + 1,
        )}px;width:{ordersWidth}px;white-space:normal"
      >
        {orders.warning}
      </b>
    {/if}
    {#each orders.rows as { label, faces, note }, row (label)}
      {const y = $derived(topOf(block, headLines + row + 1))}
      <div class="fine" style="left:{ordersLeft}px;top:{y}px">{label}</div>
      <div class="fine" style="left:{diceLeft + (faces ? DICE_WIDTH + 3 : 0)}px;top:{y}px">
        <b>{facesText(faces)}</b>
        {note}
      </div>
    {/each}
  {/if}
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
