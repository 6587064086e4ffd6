<!-- The chosen team, opened to its die faces. -->
<script lang="ts">
  import { bestCommander, riskIfDropped } from '@houndmaster/rules/encounter/advice';
  import { isEngaged, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { reliefsFor, strandedText, type Relief } from '@houndmaster/rules/encounter/hand-over';
  import { rolesLed } from '@houndmaster/rules/encounter/muster-teams';
  import {
    canCommand,
    commandText,
    groupFaces,
    isRetarget,
    type OrderGroup,
  } from '@houndmaster/rules/encounter/order-groups';
  import { CALL_OFF_FACES } from '@houndmaster/rules/encounter/order-odds';
  import { isUnleashed } from '@houndmaster/rules/encounter/orders';
  import { hasGame } from '@houndmaster/rules/model/vocabulary';
  import { percent } from '@houndmaster/rules/words';
  import { perform } from '../app/actions.svelte';
  import { run } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import Check from '../ui/Check.svelte';
  import DieFaces from '../ui/DieFaces.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';
  import EditBand from './EditBand.svelte';
  import OrderDice from './OrderDice.svelte';
  import SplitTeam from './SplitTeam.svelte';

  import { idsOf, type Board } from './board.svelte';
  import { callTeamOff, order } from './orders';

  const MOST_OFFERED = 8;

  let { board, group }: { board: Board; group: OrderGroup } = $props();
  const { fight, sceneId } = $derived(board);
  const { team, commander, dogs } = $derived(group);
  const { handler, owners, quarry } = $derived(dogs[0].dog);
  const at = $derived(board.aimOf(group));
  const faces = $derived(groupFaces(fight, group, at));
  const best = $derived(bestCommander(fight, group, at));

  function afterDrop(handler: Fighter): string {
    if (team.role === 'war') return `${percent(riskIfDropped(fight, handler))} that a friend is attacked`;
    const heir = owners.find((owner) => owner !== handler && canCommand(owner));
    return heir ? `${heir.name} commands, as owner` : 'nobody commands';
  }

  function handOver({ handler, busy, stranded }: Relief): MenuItem {
    const remark = busy ? ' (engaged)' : stranded.length ? ` (${strandedText(stranded)})` : '';
    return {
      label: `Hand them to ${handler.name}${remark}`,
      run: () => run('order.handOver', { sceneId, dogId: dogs[0].id, handlerId: handler.id }),
    };
  }

  function items(): MenuItem[] {
    const { role } = team;
    const { bandId } = dogs[0];
    const switches = handler && handler.commands !== role && rolesLed(handler).includes(role);
    return [
      ...reliefsFor(fight, group).slice(0, MOST_OFFERED).map(handOver),
      ...(switches
        ? [
            {
              label: `${handler.name} switches to this role`,
              run: () => run('scene.switchRole', { sceneId, id: handler.id, role }),
            },
          ]
        : []),
      ...(group.as === 'owner' && commander ? owners : [])
        .filter((owner) => owner !== commander && canCommand(owner))
        .slice(0, MOST_OFFERED)
        .map((owner) => ({
          label: `${owner.name} commands, as owner`,
          run: () => run('scene.chooseOwner', { sceneId, dogIds: idsOf(dogs), ownerId: owner.id }),
        })),
      ...(bandId
        ? [{ label: 'Choose their handler…', run: () => modal.open(EditBand, { board, id: bandId }) }]
        : []),
      {
        label: 'Split the team…',
        disabled: team.dogs.length < 2,
        run: () => modal.open(SplitTeam, { board, team }),
      },
      { label: 'Roll their nerve', run: () => run('creature.nerve', board.on(dogs)) },
    ];
  }
</script>

<div class="stack team" role="group" aria-label={team.name} style:--party-rows={board.partyRows.length}>
  <div class="row">
    <h3 class="clip">{team.name}</h3>
    <kbd>T</kbd>
    {#if team.side !== 'party'}<span class="badge">{team.side}</span>{/if}
    {#if dogs[0].ordered}<span class="badge">ordered</span>{/if}
    <span class="grow"></span>
    <Menu label="More" class="small quiet" {items} />
  </div>
  <p class="muted small">
    {commandText(fight, group)}
    {#if best && best.commander !== commander}Best to give the order: {best.commander.name}, as {best.as} ({percent(
        best.chance,
      )}).{/if}
    {#if handler && handler === commander}If {handler.name} drops, {afterDrop(handler)}.{/if}
  </p>
  {#if dogs.some(isUnleashed)}
    <p class="caution small">
      {dogs.some(({ loose }) => loose)
        ? 'Loose, attacking friend or foe.'
        : 'Will go loose at the next action, against friend or foe.'}
    </p>
  {:else if commander && isRetarget(group) && isEngaged(commander)}
    <p class="caution small">{commander.name} is engaged, and cannot redirect them.</p>
  {/if}
  {#if commander && hasGame(team.role)}
    <span class="small">
      <Check
        label="The target is their game"
        hint={quarry}
        checked={at.game}
        onsave={(game) => board.ruleOnGame(group, game)}
      />
    </span>
  {/if}
  {#if faces && at.target}
    <button class="order" onclick={() => order(board, group)}>
      <span class="row">
        <b class="grow clip">{isRetarget(group) ? 'Retarget to' : 'Attack'} {at.target.name}</b>
        <kbd>O</kbd>
      </span>
      <OrderDice {faces} />
    </button>
  {/if}
  <div class="row wrap buttons">
    {#if commander && dogs.some(({ target }) => target)}
      <button class="small" onclick={() => callTeamOff(board, group)}>
        Call off
        {#if team.role === 'war'}(no roll){:else}<DieFaces good={CALL_OFF_FACES} />{/if}
        <kbd>C</kbd>
      </button>
    {/if}
    {#if handler && handler === commander}
      <button class="small" onclick={() => perform('encounter.handlerDown')}>Handler down</button>
    {/if}
  </div>
  <div class="row wrap buttons all">
    <span class="muted small">Every idle team:</span>
    <button class="small" onclick={() => perform('encounter.orderAll')}>
      Send all in <kbd>Shift+O</kbd>
    </button>
    <button class="small" onclick={() => perform('encounter.spread')}>Spread out</button>
  </div>
</div>

<style>
  .team {
    flex: none;
    gap: var(--gap-1);
    max-height: 70%;
    padding: var(--gap-1) var(--gap-3) var(--gap-2);
    overflow-y: auto;
    border-top: 1px solid var(--edge);
    background: var(--raised);
  }

  /* It scrolls before the fifteen rows of a full table do, as when the die prompt takes some of the height. */
  @container screen (width >= 62rem) {
    .team {
      max-height: clamp(9rem, 100% - min(var(--party-rows), 15) * 1.55rem, 70%);
    }
  }

  .team > * {
    flex: none;
  }

  .order {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    text-align: start;
  }

  .buttons {
    gap: var(--gap-1);
  }

  .all {
    padding-top: var(--gap-1);
    border-top: 1px solid var(--line);
  }
</style>
