import { leaveTeams } from '../kennel/teams';
import { checkDogLimit } from '../limits';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Report } from '../model/journal';
import type { Person } from '../model/person';
import { renumbered } from '../model/references';
import type { Team } from '../model/team';
import { newUid } from '../model/uid';
import type { Play } from '../play/play';
import { outOfScenes } from './chosen-dogs';
import type { CampaignFile } from './contents';
import { matchRows } from './matching';
import { hasSecrets, usualFor, type Resolution } from './merge-plan';
import { isLineTaken } from './new-lines';
import { replacedDog, replacedPerson } from './replace-row';
import { dayShift, dogTranslator, shiftedEffects } from './translate-dog';

/** One merge under way. */
export class Merge {
  private readonly pairs;
  /** Our id for each of the file's. */
  private readonly ids = new Map<Id, Id>();

  constructor(
    private readonly play: Play,
    private readonly file: CampaignFile,
    private readonly choices: ReadonlyMap<Id, Resolution>,
    private readonly newLines: ReadonlySet<number>,
  ) {
    this.pairs = matchRows(play.campaign, file.campaign);
  }

  /** A lesson or a clock gets a new id, and so does a row that is gone, which must not be taken for one of ours. */
  private readonly renumber = (theirs: Id): Id => {
    if (!this.ids.has(theirs)) this.ids.set(theirs, this.play.newId());
    return this.ids.get(theirs) as Id;
  };

  bringPeopleAndPlaces(): void {
    const { play, file, pairs } = this;
    for (const person of file.campaign.people) {
      const ours = pairs.people.get(person.id);
      const choice = this.choiceFor(person, pairs.people);
      if (!ours || choice === 'both') {
        this.ids.set(
          person.id,
          play.add('people', (id) => ({
            ...this.newcomer(person, id, ours),
            effects: shiftedEffects(person.effects, dayShift(play.campaign, file.campaign)),
          })).id,
        );
        continue;
      }
      if (choice !== 'ours')
        Object.assign(play.edit('people', ours.id), replacedPerson(ours, person, this.takesSecrets(choice)));
      this.ids.set(person.id, ours.id);
    }
    for (const place of file.campaign.places) {
      const ours = pairs.places.get(place.id) ?? play.add('places', (id) => ({ ...place, id }));
      this.ids.set(place.id, ours.id);
    }
  }

  /** Returns every dog that was added or replaced. */
  bringDogs(): Dog[] {
    const { play, file } = this;
    const translate = dogTranslator(play.campaign, file.campaign, this.renumber);
    const brought: Dog[] = [];
    // By their ids in the file.
    const [chosen, teamless] = [new Map<Id, Resolution>(), new Set<Id>()];
    const coming = file.campaign.dogs.filter((dog) => this.choiceFor(dog, this.pairs.dogs) !== 'ours');
    // A worker takes batches in order of id, so they keep their order.
    const batches = coming.flatMap(({ clocks }) =>
      clocks.flatMap((clock) => ('batch' in clock ? clock.batch : [])),
    );
    for (const batch of batches.sort((a, b) => a - b)) this.renumber(batch);
    for (const theirs of coming) {
      const ours = this.pairs.dogs.get(theirs.id);
      const choice = this.choiceFor(theirs, this.pairs.dogs);
      const translated = translate(theirs);
      if (choice === 'both' || ours?.role !== translated.role) teamless.add(theirs.id);
      const dog =
        ours && choice !== 'both'
          ? Object.assign(
              play.edit('dogs', ours.id),
              replacedDog(play.campaign, ours, translated, this.takesSecrets(choice)),
            )
          : play.add('dogs', (id) => this.newcomer(translated, id, ours));
      chosen.set(theirs.id, choice);
      this.ids.set(theirs.id, dog.id);
      brought.push(dog);
    }
    checkDogLimit(play.campaign.dogs.size);
    this.bringTeams(teamless);
    this.bringRecords(chosen);
    return brought;
  }

  private choiceFor<Row extends Dog | Person>(theirs: Row, pairs: ReadonlyMap<Id, Row>): Resolution {
    const ours = pairs.get(theirs.id);
    return ours ? (this.choices.get(theirs.id) ?? usualFor(ours, theirs)) : 'both';
  }

  private takesSecrets(choice: Resolution): boolean {
    return choice === 'theirs-with-secrets' && hasSecrets(this.file);
  }

  /** A second copy of one of ours needs an identity of its own. */
  private newcomer<Row extends Dog | Person>(theirs: Row, id: Id, ours?: Row): Row {
    const { uid } = theirs;
    return { ...theirs, id, uid: uid === ours?.uid ? newUid(this.play.campaign, id, uid) : uid };
  }

  /** Dogs join a team of ours that has the name, role and handler of theirs, or else bring the team with them. */
  private bringTeams(dogIds: Set<Id>): void {
    const { play } = this;
    leaveTeams(play, [...dogIds].map(this.renumber));
    const keyOf = ({ name, role, handlerId }: Team) => `${role} ${handlerId} ${name}`;
    const ours = new Map(Array.from(play.campaign.teams.values(), (team) => [keyOf(team), team.id]));
    for (const theirs of this.file.campaign.teams) {
      const joining = theirs.dogIds.filter((id) => dogIds.has(id));
      if (!joining.length) continue;
      const team = renumbered('teams', { ...theirs, dogIds: joining }, this.renumber);
      const sameId = ours.get(keyOf(team));
      // Newcomers never push a dog of ours past its handler's limit.
      const joined = sameId
        ? play.edit('teams', sameId)
        : play.add('teams', (id) => ({ ...team, id, dogIds: [], precedence: 0 }));
      joined.dogIds = joined.dogIds.concat(team.dogIds);
    }
  }

  /** A new dog's journal lines come with it, dice and all. One that comes back brings those of its time away. */
  private bringRecords(chosen: ReadonlyMap<Id, Resolution>): void {
    const shift = dayShift(this.play.campaign, this.file.campaign);
    for (const [place, { dogId = 0, ...line }] of this.file.journal
      .flat()
      .map(outOfScenes(this.file.campaign.scenes))
      .entries()) {
      const choice = chosen.get(dogId);
      if (!choice) continue;
      if (choice === 'both' || (this.newLines.has(place) && isLineTaken(line, this.takesSecrets(choice))))
        this.play.log({ ...line, day: line.day + shift, dogId: this.renumber(dogId) } as Report);
    }
  }
}
