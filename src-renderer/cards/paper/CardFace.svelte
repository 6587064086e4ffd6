<!-- One face of a card, for the preview and for paper alike. -->
<script lang="ts" module>
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { BACK_LINES, FACE, FRONT_LINES, type CardFace } from './faces';
  import { Ink } from './ink';
  import { LINE_HEIGHT } from './measure-text';

  const { width, height, left, right, margin } = FACE;
  const TRAIT_NAMES = traitIds.map((trait, index) => `${index ? '\n' : ''}${capitalised(trait)}\t`);
  /** Two spaces are as wide as a digit. */
  const scoreText = (score?: number) => (score ? `${score < 10 ? '  ' : ''}${score}` : '');
  const ORDERS = { left: 241, top: 101 };
  const linesTop = (face: CardFace) => (face.side === 'front' ? 184 : 57);

  function inkOf(face: CardFace): Ink {
    const { type, traits, orders, hp } = face.card;
    const ink = new Ink().frame(13, width, height);
    const [ruled, from] = [face.side === 'front' ? FRONT_LINES : BACK_LINES, left + margin];
    for (let line = 1; line <= ruled; line++)
      ink.line('ruling', from, linesTop(face) + line * LINE_HEIGHT - 1, right - from);
    if (face.side !== 'front') return ink.line('rule', left, 53, right - left);

    ink.line('rule', left, 73, right - left).line('hairline', left, 98, right - left);
    ink.line('hairline', 233, 98, 0, 66).line('hairline', left, 164, right - left);
    for (const row of traitIds.keys()) ink.pips(141, ORDERS.top + 8 + row * 15, traits[row] ?? 0);
    if (!type) ink.line('ruling', from, 50, right - from).line('ruling', from, 68, right - from);
    return ink.orders(ORDERS.left, ORDERS.top, orders).tickBoxes(from, 171, right - from, hp);
  }
</script>

<script lang="ts">
  import { silhouettes } from '../../ui/silhouettes';
  import Drawing from './Drawing.svelte';
  import Lines from './Lines.svelte';
  import OrderLabels from './OrderLabels.svelte';

  let { face, transform }: { face: CardFace; transform: string } = $props();
  const { card, name } = $derived(face);
  const isFront = $derived(face.side === 'front');
</script>

<div
  class={['face', isFront ? 'front' : 'back', !card.type && 'blank']}
  style="width:{width}px;height:{height}px;transform:{transform}"
>
  <Drawing ink={inkOf(face)} {width} {height}>
    <path
      d={silhouettes[card.type ?? 'mongrel']}
      fill={card.type ? '#000' : '#bbb'}
      transform={isFront ? 'translate(270 260) scale(5.8)' : 'translate(270 250) scale(3.3)'}
    />
  </Drawing>
  <div class={['name', name.text.includes('\n') && 'two']} style="font-size:{name.size}px">{name.text}</div>

  {#if face.side === 'front'}
    <div class="kind aside">{face.kind}</div>
    <div class="master aside">{face.master || !card.type ? 'Master' : 'No master'} <b>{face.master}</b></div>
    <div class="statistics">
      {#each face.statistics as [label, value], index (index)}{index ? '\t' : ''}{label} <b>{value}</b>{/each}
    </div>
    <div class="traits label">
      {#each TRAIT_NAMES as trait, index (index)}{trait}<b>{scoreText(card.traits[index])}</b>{/each}
    </div>
    <OrderLabels orders={card.orders} {...ORDERS} />
    <div class="wounds label">Wounds</div>
  {:else}
    <div class="corner aside">{face.side === 'back' ? 'Pack and past' : `Card ${face.number}`}</div>
  {/if}

  <Lines lines={face.lines} {left} top={linesTop(face)} {margin} />
</div>

<style>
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

  .master b {
    font-size: 14px;
    font-style: normal;
    font-weight: 700;
    line-height: 1;
  }

  .statistics {
    top: 75px;
    left: 27px;
    line-height: 22px;
    tab-size: 69px;
  }

  .statistics b {
    font-size: 17px;
  }

  .traits {
    top: 101px;
    line-height: 15px;
    tab-size: 91px;
  }

  .traits,
  .wounds {
    left: 27px;
  }

  .traits b {
    font: 600 14px / 0 var(--sans);
  }

  .wounds {
    top: 168px;
  }

  .corner {
    top: 34px;
    right: 27px;
  }
</style>
