<script lang="ts">
  import type { Size } from '@houndmaster/rules/print/imposition';
  import Silhouette from '../../ui/Silhouette.svelte';
  import Drawing from './Drawing.svelte';
  import { RECORD, type RecordPageText } from './full-pages';
  import { Ink } from './ink';
  import Lines from './Lines.svelte';
  import { LINE_HEIGHT } from './measure-text';

  let { record, size, date }: { record: RecordPageText; size: Size; date: string } = $props();

  const { left, bottom, margin, headLines } = RECORD;
  /** The rest of the page is ruled, for the story to go on by hand. */
  const PENCIL_LINE = 26;
  const top = $derived(RECORD.top + (record.first ? headLines * LINE_HEIGHT : 0));
  const ink = $derived.by(() => {
    const width = size.width - 2 * left;
    const ink = new Ink().frame(36, size.width, size.height).line('rule', left, top - 12, width);
    for (let y = top + (record.lines.length + 2) * LINE_HEIGHT; y <= size.height - bottom; y += PENCIL_LINE)
      ink.line('ruling', left, y, margin - 12).line('ruling', left + margin, y, width - margin);
    return ink;
  });
</script>

<Drawing {ink} {...size} />
<div class="head" style="height:{top - 20}px">
  {#if record.first}
    {#if record.card.type}<div class="dog"><Silhouette type={record.card.type} /></div>{/if}
    <div class="aside lead">The service record of</div>
  {/if}
  <div class="name" style="font-size:{record.name.size}px">{record.name.text}</div>
  {#if record.first}<div class="aside">{record.kind}</div>{/if}
</div>
<Lines lines={record.lines} {left} {top} {margin} />
<div class="aside foot">{date}</div>

<style>
  .head {
    top: 0;
    display: flex;
    flex-direction: column;
    justify-content: end;
  }

  .head,
  .foot {
    width: 100%;
    text-align: center;
  }

  .dog {
    font-size: 88px;
    line-height: 0;
  }

  .head .lead {
    margin-top: 14px;
    font-size: 16px;
  }

  .name {
    line-height: 1.2;
  }

  .foot {
    bottom: 50px;
  }
</style>
