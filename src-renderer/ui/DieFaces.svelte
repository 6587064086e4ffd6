<!-- Six small faces with the good ones filled. It takes its size and ink from the text around it, on screen or on a card. -->
<script lang="ts" module>
  // prettier-ignore
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const left = (face: number) => (face - 1) * 14;

  const outline = (face: number) =>
    `M${left(face) + 2.5} .5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2z`;

  const pips = (face: number) =>
    (PIPS[face - 1] ?? [])
      .map(
        (cell) =>
          `M${left(face) + 2.1 + (cell % 3) * 2.8} ${3.2 + Math.floor(cell / 3) * 2.8}a1.1 1.1 0 0 0 2.2 0a1.1 1.1 0 0 0-2.2 0z`,
      )
      .join('');
</script>

<script lang="ts">
  import { faceRange } from '@houndmaster/rules/words';

  let { good }: { good: readonly number[] } = $props();
  const bad = $derived([1, 2, 3, 4, 5, 6].filter((face) => !good.includes(face)));
</script>

<svg viewBox="0 0 82 12" role="img" aria-label="faces {faceRange(good)}">
  <path d={good.map((face) => outline(face) + pips(face)).join('')} fill-rule="evenodd" />
  <path d={bad.map(pips).join('')} opacity="0.55" />
  <path d={[...good, ...bad].map(outline).join('')} fill="none" stroke="currentColor" stroke-width="0.7" />
</svg>

<style>
  svg {
    width: 6.83em;
    height: 1em;
    fill: currentColor;
    vertical-align: -0.15em;
  }
</style>
