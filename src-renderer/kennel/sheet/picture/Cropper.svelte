<!-- The whole picture, with a square that is dragged over it. The circle inside is what a token shows. -->
<script lang="ts">
  import Field from '../../../ui/Field.svelte';
  import type { Crop } from './read-picture';

  let { picture, crop = $bindable() }: { picture: HTMLCanvasElement; crop: Crop } = $props();

  const CLOSEST = 6;
  const { width, height } = $derived(picture);
  const largest = $derived(Math.min(width, height));
  let frame: HTMLElement;

  function place(x: number, y: number, side = crop.side) {
    const within = (centre: number, length: number) =>
      Math.min(length - side, Math.max(0, centre - side / 2));
    crop = { left: within(x, width), top: within(y, height), side };
  }

  const shift = (across: number, down: number, side?: number) =>
    place(crop.left + crop.side / 2 + across, crop.top + crop.side / 2 + down, side);

  function pointAt({ clientX, clientY }: PointerEvent) {
    const box = frame.getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
  }

  /** From the pointer to the square's centre, while it is held. */
  let grip: { x: number; y: number } | undefined;

  function onpointerdown(event: PointerEvent) {
    const { x, y } = pointAt(event);
    const off = { x: crop.left + crop.side / 2 - x, y: crop.top + crop.side / 2 - y };
    grip = Math.max(Math.abs(off.x), Math.abs(off.y)) <= crop.side / 2 ? off : { x: 0, y: 0 };
    frame.setPointerCapture(event.pointerId);
    onpointermove(event);
  }

  function onpointermove(event: PointerEvent) {
    const { x, y } = pointAt(event);
    if (grip) place(x + grip.x, y + grip.y);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter') return frame.closest('form')?.requestSubmit();
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    shift(...(way.map((sign) => (sign * crop.side) / 20) as [number, number]));
  }

  const show = (canvas: HTMLCanvasElement) => canvas.getContext('2d')?.drawImage(picture, 0, 0);
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={frame}
  class="frame"
  role="application"
  aria-label="The crop. Drag it, or move it with the arrow keys."
  tabindex="0"
  style:width="min(100%, {(50 * width) / height}vh)"
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (grip = undefined)}
  {onkeydown}
  {@attach (frame) => frame.focus()}
>
  <canvas {width} {height} {@attach (canvas) => void show(canvas)}></canvas>
  <div
    class="square"
    style:left={percent(crop.left, width)}
    style:top={percent(crop.top, height)}
    style:width={percent(crop.side, width)}
    style:height={percent(crop.side, height)}
  ></div>
</div>
<Field label="Zoom">
  {#snippet children(id)}
    <input
      {id}
      type="range"
      min="1"
      max={CLOSEST}
      step="0.1"
      bind:value={() => largest / crop.side, (zoom) => shift(0, 0, largest / zoom)}
    />
  {/snippet}
</Field>

<style>
  .frame {
    position: relative;
    flex: none;
    align-self: center;
    overflow: hidden;
    cursor: move;
    touch-action: none;
  }

  canvas {
    display: block;
    width: 100%;
  }

  .square {
    position: absolute;
    border: 2px solid #fff;
    box-shadow: 0 0 0 100vmax #000a;
  }

  .square::after {
    position: absolute;
    inset: 0;
    border: 1px dashed #fff;
    border-radius: 50%;
    content: '';
  }

  input {
    padding: 0;
    accent-color: var(--accent-fill);
  }
</style>
