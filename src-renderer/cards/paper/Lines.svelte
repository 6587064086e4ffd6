<!-- Each voice is one block of text, with the other's lines left blank: few boxes make for quick printing. -->
<script lang="ts">
  import type { Line, Voice } from '@houndmaster/rules/print/flow';

  let { lines, left, top, margin }: { lines: Line[]; left: number; top: number; margin: number } = $props();

  const block = (part: (line: Line) => string) => lines.map(part).join('\n').trimEnd();
  const textIn = (wanted: Voice) => block(({ voice, text }) => (voice === wanted ? text : ''));
  const place = $derived(`left:${left + margin}px;top:${top}px`);
</script>

<div class="label" style="left:{left}px;top:{top}px">{block(({ label }) => label)}</div>
<div style={place}>{textIn('plain')}</div>
<div class="aside" style={place}>{textIn('aside')}</div>
