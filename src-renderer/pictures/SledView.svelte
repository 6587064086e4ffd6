<script lang="ts">
  import { count, figure } from '@houndmaster/rules/words';
  import type { SledPicture } from '@houndmaster/rules/work/pictures';
  import Marker from './Marker.svelte';
  import type { PortraitOf } from './portrait-of';

  let { picture, portraitOf }: { picture: SledPicture; portraitOf: PortraitOf } = $props();
  const { team, more, pull, load, steps, covered, miles } = $derived(picture);
  /** From the sled forwards. The lead dog runs alone. */
  const ranks = $derived(
    team
      .map((_, place) => team.slice(Math.max(0, place * 2 - 1), place * 2 + 1))
      .filter(({ length }) => length)
      .reverse(),
  );
  const most = $derived(Math.max(load, ...steps.map((step) => step.load)) * 1.15 || 1);
  const share = (part: number, whole: number) => `${Math.min(100, (part / whole) * 100)}%`;
</script>

<div class="stack" role="group" aria-label="The sled">
  <div class="harness">
    <svg viewBox="0 0 100 60" aria-hidden="true">
      <path d="M2 56h76q16 0 19-20M16 56V8m-7 0h12M16 14l56 28M44 56V42m28 14V42M16 42h79" />
      <path class="cargo" d="M22 40V26q0-6 8-6h10q8 0 12 6l14 8v6z" />
    </svg>
    {#if more}<span class="rank muted small">and {figure(more)} more</span>{/if}
    {#each ranks as rank, index (index)}
      <span class="rank">
        {#each rank as dog, side (side)}
          <span class={['dog', { spent: dog.spent }]}>
            <Marker figure={dog} {portraitOf} note={dog.spent ? 'spent' : ''} />
          </span>
        {/each}
      </span>
    {/each}
  </div>
  <div class="gauges small">
    <span><b>{figure(load)} lb</b> on a pull of {figure(pull)}</span>
    <span class="gauge" aria-hidden="true">
      <span class={['fill', { heavy: load > (steps[0]?.load ?? 0) }]} style:width={share(load, most)}></span>
      {#each pull ? steps : [] as step, index (index)}
        <span class="step" style:width={share(step.load, most)}>
          {step.speed === '1' ? 'full speed' : step.speed}
        </span>
      {/each}
    </span>
    <span><b>{count(covered, 'mile')}</b> of {figure(miles)}</span>
    <span class="gauge" aria-hidden="true">
      <span class="fill way" style:width={share(covered, miles)}></span>
    </span>
  </div>
</div>

<style>
  .harness {
    --marker: 2.1rem;
    display: flex;
    align-items: center;
    min-height: 6.6rem;
  }

  svg {
    width: 6.5rem;
    margin-top: -1rem;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .cargo {
    fill: var(--edge);
    stroke: none;
  }

  .rank {
    display: grid;
    flex: 0 1 6.5rem;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: 0.375rem;
    min-width: 0;
    background: linear-gradient(var(--edge) 0 0) center / 100% 2px no-repeat;
    text-align: center;
  }

  .dog {
    display: flex;
    justify-content: center;
  }

  .rank:last-child {
    grid-template-rows: 1fr;
    margin-top: -1.2rem;
    background-position: left calc(50% + 0.6rem);
    background-size: 30% 2px;
  }

  .spent {
    --marker-ink: var(--edge);
  }

  .gauges {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--gap-1) var(--gap-3);
  }

  .gauge {
    position: relative;
    border-radius: var(--radius);
    background: var(--sunk);
  }

  .fill,
  .step {
    position: absolute;
    inset: 0 auto 0 0;
  }

  .fill {
    border-radius: inherit;
    background: color-mix(in srgb, var(--good) 35%, var(--paper));
  }

  .heavy {
    background: color-mix(in srgb, var(--caution) 35%, var(--paper));
  }

  .way {
    background: var(--accent);
  }

  .step {
    padding-right: var(--gap-1);
    border-right: 2px solid var(--ink);
    text-align: end;
    white-space: nowrap;
  }
</style>
