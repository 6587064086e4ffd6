<script lang="ts">
  import { sceneKindNames } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import type { Field } from '@houndmaster/rules/work/field';
  import { totalsText } from '@houndmaster/rules/work/records';
  import { perform } from '../../app/actions.svelte';
  import { run } from '../../app/backend.svelte';
  import { app } from '../../app/state.svelte';
  import RuleTag from '../../parts/RuleTag.svelte';
  import NextScene from '../NextScene.svelte';
  import SceneBar from '../SceneBar.svelte';
  import { stepLabels } from './steps';

  let { field }: { field: Field } = $props();
  const { scene, work } = $derived(field);
  const { next, other, rest } = $derived(stepLabels(work));
  const kind = $derived(sceneKindNames[work.kind]);
  const outcomes = $derived({
    found: 'Found',
    late: 'Too late',
    lost: 'The trail is lost',
    caught: work.kind === 'hunt' ? 'At bay' : 'Caught',
    escaped: 'An escape',
    arrived: 'Arrived',
    ended: `The ${kind} is over`,
  });
  /** With secrets hidden, the hours and the length of a trail are stand-ins. */
  const hasTotals = $derived(
    scene.stage !== 'prepared' &&
      !(app.hideSecrets && (work.kind === 'trail' || (work.kind === 'hunt' && !work.outcome))),
  );
</script>

<SceneBar
  title={work.outcome ? outcomes[work.outcome] : scene.stage === 'prepared' ? 'Prepared' : capitalised(kind)}
  isOver={scene.stage === 'over'}
>
  <RuleTag id={work.kind === 'sled' ? 'sled-pull' : work.kind} brief />
  <p class="grow">{hasTotals ? `${capitalised(totalsText(work))}.` : ''}</p>
  {#if scene.stage === 'over'}
    <NextScene />
  {:else}
    {#if work.outcome}<button onclick={() => run('scene.end', { id: scene.id })}>
        End without a fight
      </button>{/if}
    {#if rest}<button onclick={() => perform('encounter.rest')}>{rest} <kbd>R</kbd></button>{/if}
    {#if other}<button class={{ primary: !next }} onclick={() => perform('encounter.other')}>
        {other} <kbd>O</kbd>
      </button>{/if}
    {#if next}<button class="primary" onclick={() => perform('encounter.next')}>
        {next} <kbd>N</kbd>
      </button>{/if}
  {/if}
</SceneBar>
