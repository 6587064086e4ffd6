<script lang="ts">
  import { portraitUrl, type Portraits } from '@houndmaster/rules/model/portraits';
  import { outlines } from '../../ui/outlines';
  import Drawing from './Drawing.svelte';
  import { INK_SCALE } from './ink';
  import { outlineGrey, outlinePlace, squareOf, type Picture, type Plate } from './plate';

  interface Props {
    plate: Plate;
    portraits: Portraits;
    width: number;
    height: number;
    transform?: string;
    /** For a screen reader. */
    label?: string;
  }

  let { plate, portraits, width, height, transform = 'none', label }: Props = $props();
  const portraitOf = ({ likeness }: Picture) => portraits[likeness.portrait ?? ''];

  function transformOf(picture: Picture) {
    const { left, top, scale } = outlinePlace(picture);
    return `translate(${left * INK_SCALE} ${top * INK_SCALE}) scale(${scale * INK_SCALE})`;
  }
</script>

<div
  class="face"
  role={label && 'group'}
  aria-label={label}
  style="width:{width}px;height:{height}px;transform:{transform}"
>
  <Drawing ink={plate.ink} {width} {height}>
    {#each plate.pictures.filter((picture) => !portraitOf(picture)) as picture, index (index)}
      <path
        d={outlines[picture.likeness.build]}
        fill={outlineGrey(picture)}
        fill-rule="evenodd"
        transform={transformOf(picture)}
      />
    {/each}
  </Drawing>
  {#each plate.pictures.filter(portraitOf) as picture, index (index)}
    {const { left, top, side } = $derived(squareOf(picture))}
    <img
      alt=""
      src={portraitUrl(portraitOf(picture) ?? '')}
      style="left:{left}px;top:{top}px;width:{side}px;height:{side}px"
    />
  {/each}
  {#each plate.texts as { text, x, y, style, size, pitch }, index (index)}<div
      class={style}
      style="left:{x}px;top:{y}px;font-size:{size}px;line-height:{pitch}px"
    >
      {text}
    </div>{/each}
</div>

<style>
  img {
    border: 1px solid #000;
  }
</style>
