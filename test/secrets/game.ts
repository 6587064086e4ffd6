import { commands } from '@houndmaster/rules/commands/registry';
import { isKnownPerson, onlyKnown } from '@houndmaster/rules/model/known';
import { runCommand } from '@houndmaster/rules/play/run';
import { copyOf, toData } from '@houndmaster/rules/play/state';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { labelForPlayers, linesForPlayers } from '@houndmaster/rules/players/journal';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { isStandIn } from '@houndmaster/rules/players/scene';
import { playerView } from '@houndmaster/rules/players/window';
import { cardOf, handlersOnCards } from '@houndmaster/rules/print/card';
import { Refusal } from '@houndmaster/rules/refusal';
import { idsOf } from '../support/random-play/choices';
import { MADE_UP } from './disguise';

const PAGES_KEPT = 10;

/** A campaign with the end of its journal, and what the players have of both. */
export class Game {
  known;
  /** The pages that are compared: after a move, only its own. */
  private latest;

  constructor(
    readonly campaign,
    public journal,
  ) {
    this.known = forPlayers(campaign);
    this.latest = journal;
  }

  /** Everything that reaches a player. */
  seen() {
    const { campaign, known, latest } = this;
    const dogs = known.dogs.size ? onlyKnown(campaign, [...campaign.dogs.values()]) : [];
    const handlers = handlersOnCards(campaign);
    return {
      hiddenMode: { ...toData(known), lines: linesForPlayers(known, latest.flat()) },
      window: playerView(known, latest.flat().reverse()),
      file: playerCopy({ campaign: toData(campaign), journal: latest }),
      cards: dogs.map((dog) => cardOf(campaign, dog, handlers)),
    };
  }

  /** The made-up secrets in something, less those that the players have since been told. */
  secretsIn(value) {
    const texts = JSON.stringify(value).match(MADE_UP) ?? [];
    const told = texts.length ? JSON.stringify(toData(this.known)) : '';
    return texts.filter((text) => !told.includes(text));
  }

  whoStands() {
    return [...this.known.scenes.values()].flatMap(({ members }) =>
      members.map(({ of, marks }) => of && [of.wounds < of.hp, !!marks?.includes('fled')]),
    );
  }

  /** Plays a move with secrets hidden, and returns what the players were told. Undefined if it was refused. */
  play({ name, input }) {
    const { campaign } = this;
    const { nextId } = campaign.counters;
    const before = new Set(this.thingsKnown().map(String));
    // A label may name something that the move removes.
    const namesBefore = JSON.stringify(
      ['dogs', 'people', 'teams', 'scenes', 'markets'].flatMap((table) => [...this.known[table].values()]),
    );
    // A special attack is named when it lands.
    const specials =
      JSON.stringify(toData(campaign))
        .match(/"special":\{.*?\}/g)
        ?.join() ?? '';
    let run;
    try {
      run = runCommand(campaign, commands[name], copyOf(input), { force: true, secretsHidden: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    this.known = forPlayers(campaign);
    if (!run) return undefined;
    this.latest = [run.entries];
    this.journal = [...this.journal.slice(1 - PAGES_KEPT), run.entries];
    const [label, lines] = [labelForPlayers(run.result), linesForPlayers(this.known, run.entries)];
    return {
      label,
      lines,
      secretsNamed: this.secretsIn([label, lines]).filter((text) => !(namesBefore + specials).includes(text)),
      disclosed: this.thingsKnown().some((thing) => thing[0] < nextId && !before.has(String(thing))),
    };
  }

  /** An id and a word for each thing that the players know of, or know the figures of. */
  private thingsKnown() {
    const { dogs, people, teams, places, notes, scenes, markets } = toData(this.known);
    const rows = [
      dogs,
      people,
      teams,
      places,
      notes,
      scenes,
      markets,
      dogs.flatMap(({ memories }) => memories),
    ].flat();
    const members = scenes.flatMap(({ id, members }) => members.map((member) => ({ ...member, scene: id })));
    const standIns = idsOf(scenes.flatMap(({ bands }) => bands).filter(isStandIn));
    return [
      ...rows.map(({ id }) => [id, 'row']),
      ...people.filter(isKnownPerson).map(({ id }) => [id, 'figures']),
      ...members.map(({ id, scene }) => [id, `in scene ${scene}`]),
      ...members
        .filter(({ of }) => !standIns.includes(of?.band))
        .map(({ id, scene }) => [id, `allied in ${scene}`]),
    ];
  }
}
