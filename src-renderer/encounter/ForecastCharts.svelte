<script lang="ts">
  import { marginOf, meanRounds, type Tally } from '@houndmaster/rules/encounter/tally';
  import { count, percent } from '@houndmaster/rules/words';

  const MOST_DOGS = 40;

  let { tallies, titles }: { tallies: Tally[]; titles: string[] } = $props();
  const dogs = $derived(
    (tallies[0]?.falls ?? []).map((fall, index) => ({ ...fall, index })).sort((a, b) => b.fights - a.fights),
  );
  /** Both charts of the rounds share their axes. They leave off a tail too thin to see. */
  const longest = $derived(
    Math.max(
      6,
      ...tallies.map(({ rounds, fights }) => rounds.findLastIndex((times) => times > fights / 500)),
    ),
  );
  const tallest = $derived(Math.max(...tallies.flatMap(({ rounds }) => rounds)));
  const points = (share: number) => (share * 100).toFixed(1);
</script>

{#snippet chance(label: string, hitsOf: (tally: Tally) => number)}
  <tr>
    <th scope="row" class="clip">{label}</th>
    {#each tallies as tally, index (index)}
      {const share = $derived(hitsOf(tally) / tally.fights)}
      <td>
        <span class="row">
          <span class="bar grow" style:background-size="{share * 100}% 100%"></span>
          <span class="figure">
            {points(share)}%
            <span class="muted small">± {points(marginOf(hitsOf(tally), tally.fights))}</span>
          </span>
        </span>
      </td>
    {/each}
  </tr>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col">Chance that</th>{#each titles as title (title)}<th scope="col">{title}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {@render chance('The party wins', ({ wins }) => wins)}
    {@render chance('The party loses', ({ losses }) => losses)}
    {@render chance('It is undecided', ({ undecided }) => undecided)}
    {@render chance('A dog bites a friend', ({ friendlyFights }) => friendlyFights)}
    <tr>
      <th scope="row">Rounds taken</th>
      {#each tallies as tally, index (index)}
        {const { mean, margin } = $derived(meanRounds(tally))}
        <td>
          <div class="rounds" aria-hidden="true">
            {#each tally.rounds.slice(1, longest + 1) as times, round (round)}
              <span
                style:height="{(100 * times) / tallest}%"
                title="{count(round + 1, 'round')}: {percent(times / tally.fights)}"
              ></span>
            {/each}
          </div>
          <p class="row muted small axis"><span>1</span><span>{longest}</span></p>
          <p class="small">
            {mean.toFixed(2)} ± {margin.toFixed(2)} on average, with {(
              tally.friendlyBites / tally.fights
            ).toFixed(2)} bites on friends
          </p>
        </td>
      {/each}
    </tr>
    {#each dogs.slice(0, MOST_DOGS) as { id, name, index } (id)}
      {@render chance(`${name} falls`, ({ falls }) => falls[index]?.fights ?? 0)}
    {/each}
  </tbody>
</table>
{#if dogs.length > MOST_DOGS}<p class="muted small">
    And {count(dogs.length - MOST_DOGS, 'dog')} at less risk.
  </p>{/if}

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  th:first-child {
    width: 10rem;
  }

  th,
  td {
    padding-block: 0.125rem;
  }

  .bar {
    height: 0.625rem;
    background: var(--sunk) linear-gradient(var(--accent), var(--accent)) no-repeat;
  }

  .figure {
    width: 5.5rem;
    text-align: end;
    white-space: nowrap;
  }

  .rounds {
    display: flex;
    align-items: end;
    gap: 1px;
    height: 2.75rem;
    border-bottom: 1px solid var(--edge);
  }

  .rounds span {
    flex: 1;
    background: var(--accent);
  }

  .axis {
    justify-content: space-between;
  }
</style>
