<script lang="ts">
  import { chapters } from '@houndmaster/rules/reference/chapters';
  import { origins } from '@houndmaster/rules/reference/rule';
  import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
  import { folded } from '@houndmaster/rules/words';
  import { offerActions } from '../app/actions.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import OriginMark from '../parts/OriginMark.svelte';
  import Section from '../parts/Section.svelte';

  let search: HTMLInputElement;

  const written = $derived(
    Object.entries(chapters).map(([chapter, rules]) => ({
      chapter,
      rules: Object.entries(rules).map(([id, { title, origin, text, table }]) => {
        const rule = { id, title, origin, text: text(campaign.ruleset), table: table?.(campaign.ruleset) };
        return {
          ...rule,
          changed:
            String([rule.text, rule.table]) !== String([text(defaultRuleset), table?.(defaultRuleset)]),
          words: folded([title, origins[origin].name, rule.text, rule.table?.flat().join(' ')].join(' ')),
        };
      }),
    })),
  );

  const found = $derived.by(() => {
    const query = folded(navigation.ruleSearch);
    // A rule's exact title, as when its tag is clicked, finds that rule alone.
    const named = written.some(({ rules }) => rules.some(({ title }) => title === navigation.ruleSearch));
    const matches = ({ title, words }: { title: string; words: string }) =>
      named ? title === navigation.ruleSearch : query.split(' ').every((term) => words.includes(term));
    return written
      .map(({ chapter, rules }) => ({ chapter, rules: rules.filter(matches) }))
      .filter(({ rules }) => rules.length);
  });

  /** The skill list stars some of its names. */
  const isWanted = ([name]: (string | number)[]) => {
    const { title, row } = navigation.ruleShown ?? {};
    return !!row && title === navigation.ruleSearch && (name === row || name === `${row}*`);
  };
  const bringIntoView = (row: HTMLElement) => row.scrollIntoView({ block: 'center' });

  offerActions('Rules', [
    { id: 'rules.search', label: 'Search the rules', keys: ['/', 'Mod+F'], run: () => search.focus() },
  ]);
</script>

<div class="reference">
  <div class="side stack scroll">
    <input
      bind:this={search}
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:value={navigation.ruleSearch}
    />
    <ul>
      {#each found as { chapter } (chapter)}
        <li>
          <button
            class="link"
            onclick={() => document.getElementById(chapter.replaceAll(' ', '-'))?.scrollIntoView()}
          >
            {chapter}
          </button>
        </li>
      {/each}
    </ul>
    <h2>Where each rule comes from</h2>
    <dl class="small">
      {#each Object.entries(origins) as [letter, { name, source }] (letter)}
        <dt><OriginMark origin={letter} /> <b>{name}</b></dt>
        <dd class="muted">{source}</dd>
      {/each}
    </dl>
    <p class="muted small">
      Houndmaster is unofficial, and the words here are ours. So are every skill’s slots, time and
      prerequisites. The GM outranks all of it.
    </p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="text stack scroll" tabindex="0" role="document" aria-label="The rules">
    {#each found as { chapter, rules } (chapter)}
      <div id={chapter.replaceAll(' ', '-')}>
        <Section title={chapter}>
          {#each rules as { id, title, origin, text, table, changed } (id)}
            <article aria-label={title}>
              <h3 class="row wrap">
                {title}
                <OriginMark {origin} name={origins[origin].name} />{#if changed}<span class="badge alarm">
                    as changed in this campaign
                  </span>{/if}
              </h3>
              <p>{text}</p>
              {#if table}
                <table class="small">
                  <thead>
                    <tr>
                      {#each table[0] ?? [] as cell, column (column)}{#if cell === ''}<td></td>{:else}<th>
                            {cell}
                          </th>{/if}{/each}
                    </tr>
                  </thead>
                  <tbody>
                    {#each table.slice(1) as cells, row (row)}
                      {const wanted = $derived(isWanted(cells))}
                      <tr aria-current={wanted || undefined} {@attach wanted && bringIntoView}>
                        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
                      </tr>
                    {/each}
                  </tbody>
                </table>
              {/if}
            </article>
          {/each}
        </Section>
      </div>
    {:else}
      <p class="muted">No rule has all of those words.</p>
    {/each}
  </div>
</div>

<style>
  .reference {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(12rem, 24%, 20rem) minmax(0, 1fr);
    min-height: 0;
  }

  .side {
    padding: var(--gap-3);
    border-right: 1px solid var(--line);
  }

  input {
    flex: none;
  }

  .side h2 {
    margin-top: var(--gap-3);
    font-size: 1.0625rem;
  }

  dd {
    margin-bottom: var(--gap-2);
  }

  .text {
    gap: var(--gap-5);
    padding: var(--gap-3) max(var(--gap-5), 36% - 24rem) var(--gap-5);
    background: var(--raised);
  }

  article {
    padding-block: var(--gap-1);
  }

  article p {
    max-width: 46rem;
    line-height: 1.45;
  }

  table {
    margin-top: var(--gap-1);
  }

  tbody tr:nth-child(even) {
    background: var(--paper);
  }

  tbody tr[aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
