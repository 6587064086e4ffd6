<!-- The frame of a trail, a chase, a hunt or a sled journey. -->
<script lang="ts">
  import type { Scene } from '@houndmaster/rules/model/scene';
  import type { Work } from '@houndmaster/rules/model/work';
  import { fieldOf } from '@houndmaster/rules/work/field';
  import { pictureOf } from '@houndmaster/rules/work/pictures';
  import { untrack } from 'svelte';
  import { offerActions } from '../../app/actions.svelte';
  import { portraitAt } from '../../app/portraits.svelte';
  import { app, campaign } from '../../app/state.svelte';
  import GmOnly from '../../parts/GmOnly.svelte';
  import WorkView from '../../pictures/WorkView.svelte';
  import { Board } from '../board.svelte';
  import Log from '../Log.svelte';
  import Reminders from '../Reminders.svelte';
  import ChasePanes from './ChasePanes.svelte';
  import Deeds from './Deeds.svelte';
  import Foes from './Foes.svelte';
  import HuntPanes from './HuntPanes.svelte';
  import LegFields from './LegFields.svelte';
  import SledPanes from './SledPanes.svelte';
  import { workActions } from './steps';
  import TrailPanes from './TrailPanes.svelte';
  import WorkBar from './WorkBar.svelte';

  let { first }: { first: Scene } = $props();
  const board = new Board(untrack(() => first));
  const firstWork = untrack(() => first.work as Work);
  // A scene that changes its kind is read once more before its screen goes.
  const work = $derived(board.scene.work?.kind === firstWork.kind ? board.scene.work : firstWork);
  const field = $derived(fieldOf(campaign, board.scene, work));
  const isWhole = $derived(!app.hideSecrets);
  offerActions(
    'Encounter',
    workActions(board, () => work),
  );
</script>

{#snippet legFields(index: number)}
  {#if work.kind === 'trail' && work.legs[index]}<LegFields field={{ ...field, work }} {index} />{/if}
{/snippet}

<WorkBar {field} />
<div class="columns">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="stack scroll work" aria-label="The work" tabindex="0">
    <div class="panel">
      <WorkView
        picture={pictureOf(field)}
        portraitOf={portraitAt}
        {isWhole}
        caption={isWhole && !work.outcome ? legFields : undefined}
      />
    </div>
    {#if work.outcome}
      {#if !board.isOver && work.kind !== 'hunt'}<GmOnly><Foes {board} /></GmOnly>{/if}
      <Deeds {field} />
    {:else if work.kind === 'trail'}<TrailPanes {board} field={{ ...field, work }} />
    {:else if work.kind === 'chase'}<ChasePanes {board} field={{ ...field, work }} />
    {:else if work.kind === 'hunt'}<HuntPanes field={{ ...field, work }} />
    {:else}<SledPanes field={{ ...field, work }} />{/if}
  </section>
  <section class="log" aria-label="Log">
    {#if !board.isOver}<Reminders {board} />{/if}
    <Log sceneId={board.sceneId} />
  </section>
</div>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 45fr) minmax(0, 20fr);
    min-height: 0;
  }

  .work {
    gap: var(--gap-3);
    padding: var(--gap-3) var(--gap-4);
  }

  .log {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
    contain: strict;
  }
</style>
