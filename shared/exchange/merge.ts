import { outOfScene } from './chosen-dogs';
import { renumbered } from '../model/references';
import { leaveTeams } from '../kennel/teams';
import { checkDogLimit } from '../limits';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Report } from '../model/journal';
import type { Team } from '../model/team';
import type { Play } from '../play/play';
import type { CampaignFile } from './contents';
import { matchRows } from './matching';
import { usualFor, type Resolution } from './merge-plan';
import { replacedDog, replacedPerson } from './replace-row';
import { dayShift, dogTranslator } from './translate-dog';

/** One merge under way. */
export class Merge {
  private readonly pairs;
  /** Our id for each of the file's. */
  private readonly ids = new Map<Id, Id>();

  constructor(
    private readonly play: Play,
    private readonly file: CampaignFile,
    private readonly choices: ReadonlyMap<Id, Resolution>,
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
      const choice = this.choices.get(person.id);
      const ours = choice === 'both' ? undefined : pairs.people.get(person.id);
      if (ours && choice === 'theirs')
        Object.assign(play.edit('people', ours.id), replacedPerson(ours, person, file));
      this.ids.set(person.id, (ours ?? play.add('people', (id) => ({ ...person, id }))).id);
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
    const [added, teamless] = [new Set<Id>(), new Set<Id>()];
    const coming = file.campaign.dogs.filter((dog) => this.choiceFor(dog) !== 'ours');
    // A worker takes his batches in order of id, so they keep their order.
    const batches = coming.flatMap(({ clocks }) =>
      clocks.flatMap((clock) => ('batch' in clock ? clock.batch : [])),
    );
    for (const batch of batches.sort((a, b) => a - b)) this.renumber(batch);
    for (const theirs of coming) {
      const ours = this.pairs.dogs.get(theirs.id);
      const same = ours?.uid === theirs.uid;
      const choice = this.choiceFor(theirs);
      const translated = translate(theirs);
      if (choice === 'both' || ours?.role !== translated.role) teamless.add(theirs.id);
      const dog =
        ours && choice === 'theirs'
          ? Object.assign(play.edit('dogs', ours.id), replacedDog(ours, translated, file))
          : play.add('dogs', (id) => ({
              ...translated,
              id,
              uid: same ? `${play.campaign.info.id}:${id}` : translated.uid,
            }));
      if (choice === 'both') added.add(theirs.id);
      this.ids.set(theirs.id, dog.id);
      brought.push(dog);
    }
    checkDogLimit(play.campaign.dogs.size);
    this.bringTeams(teamless);
    this.bringRecords(added);
    return brought;
  }

  private choiceFor(theirs: Dog): Resolution {
    const ours = this.pairs.dogs.get(theirs.id);
    return ours ? (this.choices.get(theirs.id) ?? usualFor(ours, theirs)) : 'both';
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

  /** A new dog's journal lines come with it, dice and all, for its service record. */
  private bringRecords(dogIds: Set<Id>): void {
    const shift = dayShift(this.play.campaign, this.file.campaign);
    for (const { dogId = 0, ...line } of this.file.journal.flat().map(outOfScene)) {
      if (dogIds.has(dogId))
        this.play.log({ ...line, day: line.day + shift, dogId: this.renumber(dogId) } as Report);
    }
  }
}
