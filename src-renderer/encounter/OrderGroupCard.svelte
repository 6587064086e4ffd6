<script lang="ts">
  import { bestCommander, riskIfDropped } from '@houndmaster/rules/encounter/advice';
  import { canAct, isEngaged, namesOf, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { rolesLed } from '@houndmaster/rules/encounter/muster-teams';
  import {
    commandText,
    groupFaces,
    isRetarget,
    type OrderGroup,
  } from '@houndmaster/rules/encounter/order-groups';
  import { CALL_OFF_FACES } from '@houndmaster/rules/encounter/order-odds';
  import { isUnleashed } from '@houndmaster/rules/encounter/orders';
  import { hasGame } from '@houndmaster/rules/model/vocabulary';
  import { percent } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import Check from '../ui/Check.svelte';
  import DieFaces from '../ui/DieFaces.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { idsOf, type Board } from './board.svelte';
  import EditBand from './EditBand.svelte';
  import OrderDice from './OrderDice.svelte';
  import SplitTeam from './SplitTeam.svelte';

  let { board, group }: { board: Board; group: OrderGroup } = $props();
  const { fight, sceneId } = $derived(board);
  const { team, commander, dogs } = $derived(group);
  const { handler, owners, quarry } = $derived(dogs[0].dog);
  const chosen = $derived(group === board.group);
  const at = $derived({ target: board.targetFor(group), game: board.isGame(group) });
  const faces = $derived(groupFaces(fight, group, at));
  const best = $derived(bestCommander(fight, group, at));
  const victims = $derived([...new Set(dogs.flatMap(({ target }) => target ?? []))]);

  function afterDrop(handler: Fighter): string {
    if (team.role === 'war') return `${percent(riskIfDropped(fight, handler))} that a friend is attacked`;
    const heir = owners.find((owner) => owner !== handler && canAct(owner));
    return heir ? `${heir.name} commands, as owner` : 'nobody commands';
  }

  function setGame(game: boolean) {
    const ids = idsOf(dogs);
    board.gameIds = [...board.gameIds.filter((id) => !ids.includes(id)), ...(game ? ids : [])];
  }

  function items(): MenuItem[] {
    const { id, role } = team;
    const { bandId } = dogs[0];
    const switches = handler && handler.commands !== role && rolesLed(handler).includes(role);
    const relief = id && best?.as === 'handler' && best.commander !== commander && best.commander;
    return [
      ...(relief
        ? [
            {
              label: `Hand the team to ${relief.name}`,
              run: () => run('team.edit', { id, handlerId: relief.id }),
            },
          ]
        : []),
      ...(switches
        ? [
            {
              label: `${handler.name} switches to this role`,
              run: () => run('scene.switchRole', { sceneId, id: handler.id, role }),
            },
          ]
        : []),
      ...(group.as === 'owner' && commander ? owners : [])
        .filter((owner) => owner !== commander && canAct(owner))
        .slice(0, 12)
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
      { label: 'Roll their nerve', run: () => board.rollNerve(dogs) },
    ];
  }
</script>

<div class={['stack card', { chosen }]} role="group" aria-label={team.name} aria-current={chosen}>
  <div class="row">
    <h3 class="grow clip">{team.name}</h3>
    {#if team.side !== 'party'}<span class="badge">{team.side}</span>{/if}
    {#if dogs[0].ordered}<span class="badge">ordered</span>{/if}
    <Menu label="More" class="small quiet" {items} />
  </div>
  <p class="small">
    {namesOf(dogs)}{#if victims.length}: on <b>{namesOf(victims)}</b>{/if}.
    <span class="muted">{commandText(fight, group)}</span>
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
  {#if faces && at.target}
    <button class="order" onclick={() => board.order(group)}>
      <span class="row">
        <b class="grow clip">{isRetarget(group) ? 'Retarget to' : 'Attack'} {at.target.name}</b>
        {#if chosen}<kbd>O</kbd>{/if}
      </span>
      <OrderDice {faces} />
    </button>
  {/if}
  {#if commander && victims.length}
    <button class="small" onclick={() => board.callOff(group)}>
      Call off
      {#if team.role === 'war'}(no roll){:else}<DieFaces good={CALL_OFF_FACES} />
        {CALL_OFF_FACES.length}/6{/if}
      {#if chosen}<kbd>C</kbd>{/if}
    </button>
  {/if}
  {#if commander && hasGame(team.role)}
    <span class="small">
      <Check label="The target is their game" hint={quarry} checked={at.game} onsave={setGame} />
    </span>
  {/if}
  {#if best}
    <p class="muted small">
      Best to give the order: {best.commander.name}, as {best.as} ({percent(best.chance)}).
    </p>
  {/if}
  {#if handler && handler === commander}
    <div class="row">
      <button class="small drop" onclick={() => run('creature.drop', board.on([handler]))}>
        Handler down
      </button>
      <p class="small">If {handler.name} drops, {afterDrop(handler)}.</p>
    </div>
  {/if}
</div>

<style>
  .card {
    gap: var(--gap-1);
    padding: var(--gap-2) var(--gap-3);
    border-bottom: 1px solid var(--line);
  }

  .chosen {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .order {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    text-align: start;
  }

  .drop {
    flex: none;
  }
</style>
