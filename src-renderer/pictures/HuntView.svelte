<script lang="ts">
  import { count } from '@houndmaster/rules/words';
  import type { HuntPicture } from '@houndmaster/rules/work/pictures';
  import Bird from '@lucide/svelte/icons/bird';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Rabbit from '@lucide/svelte/icons/rabbit';
  import Search from '@lucide/svelte/icons/search';
  import Swords from '@lucide/svelte/icons/swords';
  import ChaseView from './ChaseView.svelte';
  import Marker from './Marker.svelte';
  import type { PortraitOf } from './portrait-of';

  let { picture, portraitOf }: { picture: HuntPicture; portraitOf: PortraitOf } = $props();
  const { lead, game, isBird, turnsAtBay, step, checks, checksPerDay, bag, chase } = $derived(picture);
  const steps = $derived([
    { id: 'find', label: `Find the ${game}`, Icon: Search },
    { id: 'send', label: 'Send them in', Icon: Megaphone },
    isBird
      ? { id: 'shot', label: 'One shot', Icon: Bird }
      : { id: 'chase', label: 'Run it down', Icon: Rabbit },
    turnsAtBay && !isBird
      ? { id: 'bay', label: 'At bay', Icon: Swords }
      : { id: 'fetch', label: 'Bring it back', Icon: PawPrint },
  ]);
</script>

<div class="stack">
  <ol aria-label="The hunt">
    {#each steps as { id, label, Icon } (id)}
      <li class="row" aria-current={id === step ? 'step' : undefined}>
        <Icon /> <span class="clip">{label}</span>
      </li>
    {/each}
  </ol>
  {#if chase}
    <ChaseView picture={chase} {portraitOf} />
  {:else}
    <div class="row field">
      {#if lead.name}<span class="lead"><Marker figure={lead} {portraitOf} /></span>{/if}
      <div class="grow">
        <p class="row wrap casts" aria-hidden="true">
          {#each { length: checksPerDay }, index (index)}<span class={{ made: index < checks }}>
              <PawPrint />
            </span>{/each}
        </p>
        <p>
          {Math.min(checks, checksPerDay)} of the day’s {count(checksPerDay, 'search', 'searches')} made.
          {bag ? `The bag holds ${bag}.` : 'The bag is empty.'}
        </p>
      </div>
    </div>
  {/if}
</div>

<style>
  ol {
    display: flex;
    gap: 2px;
  }

  li {
    flex: auto;
    justify-content: center;
    padding: var(--gap-2) var(--gap-3);
    background: var(--sunk);
    clip-path: polygon(0 0, calc(100% - 0.6rem) 0, 100% 50%, calc(100% - 0.6rem) 100%, 0 100%, 0.6rem 50%);
    color: var(--muted);
  }

  [aria-current] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
  }

  .field {
    gap: var(--gap-5);
    min-height: 6.1rem;
  }

  .lead {
    max-width: 8rem;
  }

  .casts {
    color: var(--line);
    font-size: 1.75rem;
  }

  .made {
    color: var(--accent);
  }
</style>
