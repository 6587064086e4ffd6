import { dueIn } from '@houndmaster/rules/encounter/due';
import {
  isEngaged,
  isInReach,
  isInSight,
  isStanding,
  type Fighter,
} from '@houndmaster/rules/encounter/fight';
import { isTheirGame } from '@houndmaster/rules/encounter/game';
import { muster } from '@houndmaster/rules/encounter/muster';
import { allOrderGroups, type Aim, type OrderGroup } from '@houndmaster/rules/encounter/order-groups';
import { enemiesInReach } from '@houndmaster/rules/encounter/orders';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Scene } from '@houndmaster/rules/model/scene';
import type { Side, State } from '@houndmaster/rules/model/scene-vocabulary';
import { isStandIn } from '@houndmaster/rules/players/scene';
import { campaign } from '../app/state.svelte';
import type { Key } from '../ui/multi-select';
import { sideRows, type RosterRow } from './roster-rows';

export const idsOf = (fighters: readonly Fighter[]): Id[] => fighters.map(({ id }) => id);

/** The scene on screen, and what the GM has chosen in it. */
export class Board {
  readonly sceneId: Id;
  unfolded = $state.raw<string[]>([]);
  /** Damage goes to all under a chosen heading, and not to the next one alone. */
  toAll = $state(false);
  /** The level of whoever last cast something. */
  level = $state(1);
  private chosenIds = $state.raw<Id[]>([]);
  /** The enemies that were last chosen. They stay the target while the GM goes from team to team. */
  private enemyIds = $state.raw<Id[]>([]);
  private rowKey = $state<Key>();
  /** A dog of the chosen group. */
  private dogId = $state<Id>();
  /** Where the GM has said whether a target is a group's game. */
  private gameRulings = $state.raw<Record<string, boolean>>({});

  readonly scene: Scene;
  readonly isOver = $derived.by(() => this.scene.stage === 'over');
  readonly fight = $derived.by(() => muster(campaign, this.scene));
  readonly groups = $derived(allOrderGroups(this.fight));
  readonly partyRows = $derived(this.rowsOf('party'));
  readonly otherRows = $derived(this.isOver ? [] : [...this.rowsOf('foes'), ...this.rowsOf('bystanders')]);
  readonly rows = $derived([...this.partyRows, ...this.otherRows]);
  readonly due = $derived(this.isOver ? [] : dueIn(this.fight, this.groups));

  /** Until the GM chooses, it is one foe, and never a whole band. */
  readonly chosen = $derived.by(() => {
    const { sides, fighters } = this.fight;
    const picked = this.fightersOf(this.chosenIds).filter(({ side }) => !this.isOver || side === 'party');
    const first = this.isOver ? sides.party[0] : (sides.foes.find(isInReach) ?? sides.foes[0] ?? fighters[0]);
    return picked.length || !first ? picked : [first];
  });
  readonly row = $derived(
    this.rows.find(({ key }) => key === this.rowKey) ??
      this.rows.findLast(({ fighters }) => fighters.includes(this.chosen[0] as Fighter)),
  );
  /** The heading whose creatures are the chosen ones, if there is one. */
  readonly heading = $derived.by(() => {
    const { row, chosen } = this;
    return chosen.length > 1 &&
      row?.fighters.length === chosen.length &&
      row.fighters.includes(chosen[0] as Fighter)
      ? row
      : undefined;
  });
  /** Whom damage and healing are for. */
  readonly struck = $derived(
    this.heading && !this.toAll ? [this.chosen.find(isStanding) ?? (this.chosen[0] as Fighter)] : this.chosen,
  );
  readonly group = $derived(
    this.groups.find(({ dogs }) => dogs.some(({ id }) => id === this.dogId)) ?? this.groups[0],
  );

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

  choose(ids: Id[]): void {
    if (!ids.length) return;
    [this.chosenIds, this.toAll] = [ids, false];
    if (this.fightersOf(ids).some(({ side }) => side !== 'party')) this.enemyIds = ids;
  }

  /** Pointing at a team chooses it. So does pointing at a party's dog or its commander, but a foe is a target. */
  pointAt(key: Key | undefined): void {
    this.rowKey = key;
    const { kind, group, fighters: [first] = [] } = this.row ?? {};
    const isIts = ({ dogs, commander }: OrderGroup) =>
      commander === first || dogs.some((hound) => hound === first);
    const isFriend = kind === 'one' && first?.side === 'party';
    const found = kind === 'team' ? group : isFriend ? (group ?? this.groups.find(isIts)) : undefined;
    if (found) this.chooseGroup(found);
  }

  chooseRow(row: RosterRow | undefined): void {
    this.choose(idsOf(row?.fighters ?? []));
    this.pointAt(row?.key);
  }

  chooseGroup(group: OrderGroup | undefined): void {
    this.dogId = group?.dogs[0].id;
  }

  /** The chosen enemies of a side, or else those that were chosen last. */
  targetsFor(side: Side): Fighter[] {
    // A charmed friend is a target only if the GM has chosen it since.
    const isFit = (other: Fighter) =>
      other.side !== side && isInSight(other) && (other.ownSide !== side || this.enemyIds.includes(other.id));
    const lists = [this.chosen, this.fightersOf(this.enemyIds)].map((list) => list.filter(isFit));
    return lists.find(({ length }) => length) ?? enemiesInReach(this.fight, side).filter(isFit).slice(0, 1);
  }

  /** Of several, one that nobody is on yet. */
  targetFor({ team }: OrderGroup): Fighter | null {
    const choices = this.targetsFor(team.side);
    return choices.find((other) => isInReach(other) && !this.attacked.has(other)) ?? choices[0] ?? null;
  }

  aimOf(group: OrderGroup): Required<Aim> {
    const target = this.targetFor(group);
    return {
      target,
      game: this.gameRulings[`${group.dogs[0].id} ${target?.group}`] ?? isTheirGame(group, target),
    };
  }

  ruleOnGame(group: OrderGroup, game: boolean): void {
    this.gameRulings = { ...this.gameRulings, [`${group.dogs[0].id} ${this.targetFor(group)?.group}`]: game };
  }

  /** The input of a command that acts on creatures: by default, the chosen ones, which then stay chosen. */
  on(fighters: readonly Fighter[] = this.chosen) {
    this.chosenIds = idsOf(this.chosen);
    return { sceneId: this.sceneId, ids: idsOf(fighters) };
  }

  has(state: State): boolean {
    return this.chosen.some((fighter) => (state === 'engaged' ? isEngaged(fighter) : fighter[state]));
  }

  fold(key: string, open = !this.unfolded.includes(key)): void {
    this.unfolded = [...this.unfolded.filter((other) => other !== key), ...(open ? [key] : [])];
  }

  private rowsOf(side: Side): RosterRow[] {
    return sideRows(this.fight, this.groups, side, this.unfolded);
  }

  private fightersOf(ids: Id[]): Fighter[] {
    return ids.flatMap((id) => this.fight.byId.get(id) ?? []);
  }
}
