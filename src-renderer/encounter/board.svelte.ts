import { isStandIn } from '@houndmaster/rules/players/scene';
import { isEngaged, isInReach, isStanding, type Fighter } from '@houndmaster/rules/encounter/fight';
import { muster } from '@houndmaster/rules/encounter/muster';
import { allOrderGroups, type OrderGroup } from '@houndmaster/rules/encounter/order-groups';
import type { NerveSituation } from '@houndmaster/rules/kennel/nerve';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Scene } from '@houndmaster/rules/model/scene';
import { otherArmy, type State } from '@houndmaster/rules/model/scene-vocabulary';
import { run } from '../app/backend.svelte';
import { notices } from '../app/notices.svelte';
import { campaign } from '../app/state.svelte';
import { rosterRows } from './roster-rows';

export const idsOf = (fighters: readonly Fighter[]): Id[] => fighters.map(({ id }) => id);

/** The scene on screen, and what the GM has chosen in it. */
export class Board {
  readonly sceneId: Id;
  rowKey = $state('');
  unfolded = $state.raw<string[]>([]);
  /** A dog of the chosen group. */
  dogId = $state<Id>();
  /** Dogs whose group's target is ticked as its game. */
  gameIds = $state.raw<Id[]>([]);
  nerveTrait = $state<NerveSituation['trait']>('loyalty');

  readonly scene: Scene;
  readonly fight = $derived.by(() => muster(campaign, this.scene));
  readonly rows = $derived(rosterRows(this.fight, this.unfolded));
  readonly row = $derived(
    this.rows.find(({ key }) => key === this.rowKey) ??
      this.rows.find(({ side, kind }) => side === 'foes' && kind !== 'side') ??
      this.rows[1],
  );
  readonly groups = $derived(allOrderGroups(this.fight));
  readonly group = $derived(
    this.groups.find(({ dogs }) => dogs.some(({ id }) => id === this.dogId)) ?? this.groups[0],
  );

  readonly shaken = $derived(this.fight.fighters.filter((fighter) => fighter.nerve));
  private readonly standIns = $derived.by(
    () => new Set(this.scene.bands.filter(isStandIn).map(({ id }) => id)),
  );
  private readonly attacked = $derived(new Set(this.fight.fighters.map(({ target }) => target)));

  constructor(first: Scene) {
    this.sceneId = first.id;
    // A scene that is removed is read once more before its screen goes.
    this.scene = $derived(campaign.scenes.get(first.id) ?? first);
  }

  /** False where the screen has been given only stand-ins for a creature's figures. */
  hasFigures({ bandId }: Fighter): boolean {
    return !this.standIns.has(bandId ?? 0);
  }

  /** The row chosen in the list, unless it is a friend or hidden; or else an enemy. Of several, one that nobody is on yet. */
  targetFor({ team }: OrderGroup): Fighter | null {
    const fit =
      this.row?.fighters.filter((other) => other.side !== team.side && isStanding(other) && !other.hidden) ??
      [];
    const choices = fit.length ? fit : this.fight.sides[otherArmy(team.side)].filter(isInReach);
    return choices.find((other) => isInReach(other) && !this.attacked.has(other)) ?? choices[0] ?? null;
  }

  isGame({ dogs }: OrderGroup): boolean {
    return dogs.some(({ id }) => this.gameIds.includes(id));
  }

  order(group = this.group): unknown {
    const target = group && this.targetFor(group);
    if (!group || !target) return notices.error('An order needs dogs in the scene, and a target.');
    this.dogId = group.dogs[0].id;
    return run('order.attack', {
      sceneId: this.sceneId,
      dogId: this.dogId,
      targetId: target.id,
      game: this.isGame(group),
    });
  }

  callOff(group = this.group): unknown {
    if (!group) return notices.error('There are no dogs to call off.');
    this.dogId = group.dogs[0].id;
    return run('order.callOff', { sceneId: this.sceneId, dogId: this.dogId });
  }

  /** The input of a command that acts on creatures: by default, those of the chosen row. */
  on(fighters = this.row?.fighters ?? []) {
    return { sceneId: this.sceneId, ids: idsOf(fighters) };
  }

  has(state: State): boolean {
    return !!this.row?.fighters.some((fighter) =>
      state === 'engaged' ? isEngaged(fighter) : fighter[state],
    );
  }

  toggle = (state: State) => run('creature.setState', { ...this.on(), state, on: !this.has(state) });

  rollNerve = (fighters?: Fighter[]) =>
    run('creature.nerve', { ...this.on(fighters), trait: this.nerveTrait });

  fold(key: string, open = !this.unfolded.includes(key)): void {
    this.unfolded = [...this.unfolded.filter((other) => other !== key), ...(open ? [key] : [])];
  }
}
