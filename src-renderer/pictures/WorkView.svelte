<!-- The picture of a trail, a chase, a hunt or a journey, for the GM and the players alike. -->
<script lang="ts">
  import type { WorkPicture } from '@houndmaster/rules/work/pictures';
  import type { Snippet } from 'svelte';
  import ChaseView from './ChaseView.svelte';
  import HuntView from './HuntView.svelte';
  import type { PortraitOf } from './portrait-of';
  import SledView from './SledView.svelte';
  import TrailView from './TrailView.svelte';

  interface Props {
    picture: WorkPicture;
    portraitOf: PortraitOf;
    isWhole?: boolean;
    caption?: Snippet<[leg: number]>;
  }

  let { picture, portraitOf, isWhole = false, caption }: Props = $props();
</script>

{#if picture.kind === 'trail'}<TrailView {picture} {portraitOf} {isWhole} {caption} />
{:else if picture.kind === 'chase'}<ChaseView {picture} {portraitOf} />
{:else if picture.kind === 'hunt'}<HuntView {picture} {portraitOf} />
{:else}<SledView {picture} {portraitOf} />{/if}
