<!-- One face of a card, for the preview and for paper alike. -->
<script lang="ts" module>
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { BACK_LINES, FACE, FRONT_LINES, type CardFace } from './faces';
  import { Ink } from './ink';
  import { LINE_HEIGHT } from './type';

  const { width, height, left, right, margin } = FACE;
  const TRAIT_NAMES = traitIds.map(capitalised).join('\n');
  const ROWS_TOP = 102;
  const ROW_HEIGHT = 15;
  const ORDERS_LEFT = 243;
  const linesTop = (face: CardFace) => (face.side === 'front' ? 184 : 57);
  const rowMiddle = (row: number) => ROWS_TOP + (row + 0.5) * ROW_HEIGHT;

  function inkOf(face: CardFace): Ink {
    const { type, traits, orders, hp } = face.card;
    const ink = new Ink().frame(13, width, height);
    const [ruled, from] = [face.side === 'front' ? FRONT_LINES : BACK_LINES, left + margin];
    for (let line = 1; line <= ruled; line++)
      ink.line('ruling', from, linesTop(face) + line * LINE_HEIGHT - 1, right - from);
    if (face.side !== 'front') return ink.line('rule', left, 53, right - left);

    ink.line('rule', left, 73, right - left).line('hairline', left, 98, right - left);
    ink.line('hairline', 233, 98, 0, 66).line('hairline', left, 164, right - left);
    for (const row of traitIds.keys()) ink.pips(137, rowMiddle(row), traits[row] ?? 0);
    for (const [row, { faces }] of orders.rows.entries()) if (faces) ink.dice(293, rowMiddle(row + 1), faces);
    if (!type) ink.line('ruling', from, 50, right - from).line('ruling', from, 68, right - from);
    return ink.tickBoxes(from, 171, right - from, hp);
  }
</script>

<script lang="ts">
  import { saveNames } from '@houndmaster/rules/kennel/stats';
  import { facesText } from '@houndmaster/rules/views/card-orders';
  import { savesText } from '@houndmaster/rules/views/dossier';
  import Silhouette from '../../ui/Silhouette.svelte';
  import Drawing from './Drawing.svelte';
  import Lines from './Lines.svelte';

  let { face, transform }: { face: CardFace; transform: string } = $props();
  const { card, name } = $derived(face);
  const { orders } = $derived(card);
  const rowTop = (row: number) => `top:${ROWS_TOP + row * ROW_HEIGHT}px`;
</script>

<div
  class={['face', face.side === 'front' ? 'front' : 'back', !card.type && 'blank']}
  style="width:{width}px;height:{height}px;transform:{transform}"
>
  <Drawing ink={inkOf(face)} {width} {height} />
  <div class="dog"><Silhouette type={card.type ?? 'mongrel'} /></div>
  <div class={['name', name.text.includes('\n') && 'two']} style="font-size:{name.size}px">{name.text}</div>

  {#if face.side === 'front'}
    <div class="kind aside">{face.kind}</div>
    {#if face.master || !card.type}<div class="master aside">
        Master <b class="label">{face.master}</b>
      </div>{/if}
    <div class="statistics">
      {#each face.statistics as [label, value] (label)}<div>{label} <b>{value}</b></div>{/each}
    </div>
    <div class="rows label" style="left:{left}px;{rowTop(0)}">{TRAIT_NAMES}</div>
    <div class="rows scores" style={rowTop(0)}>{card.traits.join('\n')}</div>
    <div class="rows aside" style="left:{ORDERS_LEFT}px;{rowTop(0)}">{orders.heading}</div>
    {#if orders.warning}
      <div class="warning" style="left:{ORDERS_LEFT}px;{rowTop(1.2)}">{orders.warning}</div>
    {/if}
    {#each orders.rows as { label, faces, note }, row (label)}
      <div class="rows fine" style="left:{ORDERS_LEFT}px;{rowTop(row + 1)}">{label}</div>
      {#if card.type}
        <div class="rows fine" style="left:{faces ? 380 : 293}px;{rowTop(row + 1)}">
          <b>{facesText(faces)}</b>
          {note}
        </div>
      {/if}
    {/each}
    <div class="label" style="left:{left}px;top:168px">Wounds</div>
  {:else if face.side === 'back'}
    <div class="corner aside">Pack and past</div>
    <div class="label foot" style="left:{left}px">Saves</div>
    <div class="foot" style="left:{left + margin}px">
      {card.type ? savesText(card) : saveNames.join(' '.repeat(16))}
    </div>
  {:else}
    <div class="corner aside">Card {face.number}</div>
  {/if}

  <Lines lines={face.lines} {left} top={linesTop(face)} {margin} />
</div>

<style>
  .dog {
    display: flex;
    left: 27px;
  }

  .blank .dog {
    color: #bbb;
  }

  .front .dog {
    top: 26px;
    font-size: 42px;
  }

  .back .dog {
    top: 25px;
    font-size: 24px;
  }

  .front .name {
    top: 21px;
    left: 93px;
    line-height: 32px;
  }

  .back .name {
    top: 23px;
    left: 68px;
    line-height: 30px;
  }

  .face .name.two {
    top: 22px;
    line-height: 15px;
  }

  .kind {
    top: 53px;
    left: 93px;
  }

  .master {
    top: 53px;
    right: 27px;
  }

  .blank .master {
    right: 140px;
  }

  .master .label {
    font-size: 14px;
    font-style: normal;
    line-height: 1;
  }

  .statistics {
    top: 75px;
    right: 27px;
    left: 27px;
    display: flex;
    justify-content: space-between;
    line-height: 22px;
  }

  .statistics b {
    font-size: 17px;
  }

  .blank .statistics {
    right: 75px;
    top: 77px;
  }

  .rows {
    line-height: 15px;
  }

  .scores {
    right: 353px;
    font-size: 14px;
    font-weight: 600;
    text-align: right;
  }

  .warning {
    right: 27px;
    font-size: 13px;
    font-weight: 600;
    white-space: normal;
  }

  .corner {
    top: 34px;
    right: 27px;
  }

  .foot {
    top: 252px;
  }
</style>
