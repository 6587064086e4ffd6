<!-- The front is a plain box. The back has a numbered mark for each millimetre that its sides could be out by. -->
<script lang="ts">
  import { faces } from '@houndmaster/rules/dice/notation';
  import { MOST_OFFSET_MM } from '@houndmaster/rules/model/paper';
  import { POINTS_PER_MM } from '@houndmaster/rules/print/imposition';
  import { signed } from '@houndmaster/rules/words';
  import Drawing from './Drawing.svelte';
  import { FACE } from './faces';
  import { Ink, PIXELS_PER_POINT } from './ink';

  let { side, transform }: { side: 'box' | 'scales'; transform: string } = $props();

  const { width, height } = FACE;
  const INSET = 44;
  const marks = faces(-MOST_OFFSET_MM, MOST_OFFSET_MM).map((mm, index) => ({
    label: mm ? signed(mm) : '0',
    at: INSET + mm * POINTS_PER_MM * PIXELS_PER_POINT,
    across: 104 + index * 29,
    down: 72 + index * 15,
  }));

  const ink = $derived(
    side === 'box'
      ? new Ink().box('rule', INSET, INSET, width - 2 * INSET, height - 2 * INSET)
      : marks.reduce(
          (ink, { at, across, down }) => ink.line('rule', at, down, 0, 11).line('rule', across, at, 22),
          new Ink(),
        ),
  );
</script>

<div class="face" style="width:{width}px;height:{height}px;transform:{transform}">
  <Drawing {ink} {width} {height} />
  {#if side === 'box'}
    <div class="name" style="left:60px;top:216px">Calibration: front</div>
  {:else}
    {#each marks as { label, at, across, down } (label)}
      <div class="fine" style="left:{at + 4}px;top:{down - 3}px">{label}</div>
      <div class="fine" style="left:{across + 5}px;top:{at + 1}px">{label}</div>
    {/each}
    <div class="name" style="left:104px;top:96px">Calibration: back</div>
    <div class="words">
      Hold this side towards you, against a light. The box on the other side shows through. Its left side runs
      through one of the upright marks: that number is <b>Right</b>. Its top runs through one of the level
      marks: that number is <b>Down</b>. Type them under “Move the backs”. A line between two marks is a half.
    </div>
  {/if}
</div>

<style>
  .name {
    font-size: 18px;
  }

  .words {
    top: 118px;
    right: 60px;
    left: 104px;
    white-space: normal;
  }
</style>
