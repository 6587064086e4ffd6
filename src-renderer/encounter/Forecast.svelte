<script lang="ts">
  import { isStanding } from '@houndmaster/rules/encounter/fight';
  import { FORECAST_FIGHTS, MOST_ROUNDS } from '@houndmaster/rules/encounter/forecast';
  import { figure } from '@houndmaster/rules/words';
  import { untrack } from 'svelte';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import type { Board } from './board.svelte';
  import { startForecast } from './forecast-pool';
  import type { ForecastReport } from './forecast-worker';
  import ForecastCharts from './ForecastCharts.svelte';

  let { board }: { board: Board } = $props();
  const { fight, sceneId } = untrack(() => board);
  const handlers = fight.sides.party.filter((fighter) => fighter.commands && isStanding(fighter));
  let withoutId = $state((handlers.find(({ commands }) => commands === 'war') ?? handlers[0])?.id);
  let checks = $state(true);
  let report = $state.raw<ForecastReport>();
  let stopWorkers = $state.raw<() => void>();

  const fights = $derived(report?.tallies[0]?.fights ?? 0);
  const handler = $derived(handlers.find(({ id }) => id === withoutId)?.name);
  const work = $derived(report?.tallies.reduce((sum, { combatantRounds }) => sum + combatantRounds, 0) ?? 0);

  function stop() {
    stopWorkers?.();
    stopWorkers = undefined;
  }

  $effect(() => {
    const asItStands = { sceneId, checks };
    report = undefined;
    return (stopWorkers = startForecast(
      untrack(() => ({ ...campaign })),
      withoutId ? [asItStands, { ...asItStands, withoutId }] : [asItStands],
      (latest) => {
        report = latest;
        if (fights === FORECAST_FIGHTS) stop();
      },
      (message) => {
        stop();
        notices.error(`The forecast failed. ${message}`);
      },
    ));
  });
</script>

<Dialog title="Forecast" width={54}>
  <div class="row wrap options">
    <Select
      label="Compare without"
      bind:value={withoutId}
      options={[...handlers.map(({ id, name }) => [id, name] as const), [undefined, 'Nobody']]}
    />
    <Select
      label="Nerve and morale"
      bind:value={checks}
      options={[
        [true, 'Rolled'],
        [false, 'Left out'],
      ]}
    />
    <div class="grow stack progress">
      <span
        class="muted small"
        role="status"
        data-rate={report && !stopWorkers ? work / report.seconds : undefined}
      >
        {figure(fights)} of {figure(FORECAST_FIGHTS)} fights
      </span>
      <progress aria-label="Fights rolled" value={fights} max={FORECAST_FIGHTS}></progress>
    </div>
    {#if stopWorkers}<button type="button" onclick={stop}>Stop</button>{/if}
  </div>
  {#if report}
    <ForecastCharts
      tallies={report.tallies}
      titles={handler ? [`With ${handler}`, `Without ${handler}`] : ['As it stands']}
    />
  {/if}
  <p class="muted small">
    <b>Assumed.</b> Each fight starts from the scene as it stands, with surprise if it has not begun. Everyone
    picks an enemy at random and stays on it, commanders send in their idle dogs each round, and a handler of
    war dogs holds back until attacked. Sleepers wake after a round, and those out of reach close in when
    their side has nobody else. Effects run their course, every save is rolled, a failed one against poison
    kills, and a broken band flees. Nobody casts, heals, binds or rescues. A side is beaten when all are down,
    fled or pinned; after {MOST_ROUNDS} rounds a fight is undecided. Margins are 95% intervals. The campaign’s dice
    are untouched.
  </p>
</Dialog>

<style>
  .options {
    align-items: end;
  }

  .progress {
    gap: 0;
    min-width: 12rem;
  }

  progress {
    width: 100%;
    accent-color: var(--accent-fill);
  }
</style>
