<!-- An effect, with the time that it has left. -->
<script lang="ts">
  import { timeLeft, timeLeftText } from '@houndmaster/rules/kennel/lasting-effects';
  import type { Effect } from '@houndmaster/rules/model/effect';
  import { workingsText } from '@houndmaster/rules/ruleset/effect-words';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';

  let {
    effect,
    now,
    onremove,
  }: { effect: Effect; now: { round: number; day: number }; onremove?(): unknown } = $props();
  const left = $derived(timeLeft(effect, now));
  const time = $derived(timeLeftText(effect, now));
</script>

<span
  class={['badge chip', { secret: effect.unseen }]}
  title={[workingsText(effect), time && `${time} left`].filter(Boolean).join('; ')}
>
  {effect.name}
  {#if left !== null}<b>{left}{effect.unit === 'days' ? 'd' : ''}</b>{/if}
  {#if onremove}<IconButton icon={X} label="End {effect.name}" onclick={onremove} />{/if}
</span>

<style>
  .chip {
    border-color: var(--caution);
    border-radius: 1rem;
    background: var(--caution-wash);
    color: var(--ink);
  }

  .chip :global(button) {
    min-width: 1.5rem;
    min-height: 1.5rem;
    margin-right: -0.4em;
    padding: 0;
    border-radius: inherit;
  }
</style>
